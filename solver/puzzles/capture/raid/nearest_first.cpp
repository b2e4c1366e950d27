#include "solver/puzzles/capture/raid/search.h"

#include <algorithm>

namespace caracole::capture {

namespace {

class NearestFirst {
public:
    explicit NearestFirst(Raid& raid)
        : raid_(raid), wave_(raid.mailbox(), raid.context()), solution_(raid.position().played) {}

    void run() {
        if (!raid_.isSafe() && !getToSafety()) {
            return;
        }
        const auto isPrey = [&](int /*kind*/, int cell) {
            return raid_.preyAt(cell) != Raid::noPrey && !raid_.isKing(cell);
        };
        // A black man that is no target may still have to go. A search in vain covers the whole
        // board, so after each one twice as many go.
        for (int toClear = 1; !isSolved();) {
            if (walkTo([&](int kind, int cell) { return isAim(kind, cell); })) {
                continue;
            }
            if (!walkTo(isPrey)) {
                return;
            }
            for (int cleared = 1; cleared < toClear && !isSolved() && walkTo(isPrey);) {
                ++cleared;
            }
            toClear *= 2;
        }
        raid_.context().offer(std::move(solution_));
    }

private:
    bool isSolved() const {
        if (raid_.king()) {
            return isCheck_;
        }
        return raid_.targetsLeft() == 0 && (!raid_.home() || raid_.hasMover(*raid_.home()));
    }

    /// A man that guards a target counts as one.
    bool isAim(int kind, int cell) const {
        if (raid_.king()) {
            return std::ranges::binary_search(checks_[kind], cell);
        }
        if (raid_.targetsLeft() == 0) {
            return raid_.isHome(cell);
        }
        bool isWanted = raid_.hasTarget(cell);
        if (const int prey = raid_.preyAt(cell); prey != Raid::noPrey && !isWanted) {
            raid_.forEachInZone(
                prey, [&](int guarded) { isWanted = isWanted || raid_.hasTarget(guarded); });
        }
        return isWanted;
    }

    void findChecks() {
        checks_.assign(raid_.kindCount(), {});
        for (int kind = 0; raid_.king() && kind < raid_.kindCount(); ++kind) {
            forEachReach(
                raid_.gait(kind), *raid_.king(),
                [&](int cell) { return raid_.showsKing(cell) && !raid_.hasMover(cell); },
                [&](int cell) { checks_[kind].push_back(cell); });
            std::ranges::sort(checks_[kind]);
        }
    }

    bool getToSafety() {
        std::optional<std::pair<int, int>> escape;
        raid_.forEachMove([&](int mover, int to) { escape = {mover, to}; });
        if (escape) {
            make(escape->first, escape->second);
        }
        return escape.has_value();
    }

    /// The kinds look ever further, so that one with nothing near does not search the whole board.
    template <typename IsGoal> bool walkTo(const IsGoal& isGoal) {
        const auto isClear = [&](int cell) { return raid_.isBare(cell) && !raid_.hasMover(cell); };
        const auto mayLand = [&](int cell) {
            return raid_.isOpen(cell) && !raid_.hasMover(cell) && !raid_.isGuarded(cell) &&
                   !raid_.isKing(cell);
        };
        findChecks();
        std::vector<int> way;
        bool goesFurther = true;
        for (int radius = raid_.kindCount() == 1 ? Wave::unreached / 4 : 1;
             way.empty() && goesFurther; radius *= 2) {
            goesFurther = false;
            for (int kind = 0; kind < raid_.kindCount(); ++kind) {
                const int most = way.empty() ? radius : static_cast<int>(way.size()) - 2;
                const std::optional<int> end = wave_.spread(
                    raid_.gait(kind), raid_.moversOf(kind), isClear, mayLand,
                    [&](int cell) { return wave_.movesTo(cell) > most || isGoal(kind, cell); });
                goesFurther = goesFurther || end;
                if (end && wave_.movesTo(*end) <= most) {
                    way = wave_.wayTo(*end);
                }
            }
        }
        if (!way.empty()) {
            const auto mover = static_cast<int>(std::ranges::find(raid_.movers(), way[0]) -
                                                raid_.movers().begin());
            for (auto next = way.begin() + 1; next != way.end() && !isCheck_; ++next) {
                make(mover, *next);
            }
        }
        return !way.empty();
    }

    void make(int mover, int to) {
        isCheck_ = raid_.king() && raid_.givesCheckAfter(mover, to);
        solution_.moves.push_back(raid_.mailbox().move(raid_.movers()[mover], to));
        raid_.move(mover, to);
    }

    Raid& raid_;
    Wave wave_;
    Solution solution_;
    /// By kind: the cells from which it would give check, in order.
    std::vector<std::vector<int>> checks_;
    bool isCheck_ = false;
};

} // namespace

void raidNearestFirst(Raid& raid) {
    if (!raid.rules().chain && !raid.hasLostKing()) {
        NearestFirst(raid).run();
    }
}

} // namespace caracole::capture
