#include "solver/puzzles/capture/raid/search.h"

#include <algorithm>

// Taking a man never guards a square, and so never does harm. The movers therefore take all that
// they can, and whatever is left then can never be taken.

namespace caracole::capture {

namespace {

class Standoff {
public:
    explicit Standoff(Raid& raid) : raid_(raid), wave_(raid.mailbox(), raid.context()) {}

    std::optional<Message> find() {
        if (std::optional<Message> why = whyNoMove()) {
            return why;
        }
        while (takeWhatIsInReach()) {
        }
        if (raid_.king()) {
            return canCheck() ? std::nullopt : std::optional(whyNoCheck());
        }
        std::optional<int> lost;
        for (int target = 0; target < raid_.targetCount(); ++target) {
            // One that nobody guards has the more telling reason.
            if (raid_.stands(target) && (!lost || (isGuarded(*lost) && !isGuarded(target)))) {
                lost = target;
            }
        }
        return lost ? std::optional(whyLost(*lost)) : std::nullopt;
    }

private:
    int cellOf(int prey) const { return raid_.prey()[prey].cell; }
    Square squareOf(int prey) const { return raid_.mailbox().square(cellOf(prey)); }
    std::string nameOf(int prey) const { return raid_.position().board.name(squareOf(prey)); }
    Message subject(int prey) const { return raid_.prey()[prey].man->on(nameOf(prey)); }
    bool isGuarded(int prey) const { return raid_.isGuarded(cellOf(prey)); }

    std::optional<Message> whyNoMove() {
        bool canMove = false;
        raid_.forEachMove([&](int /*mover*/, int /*to*/) { canMove = true; });
        if (canMove || !raid_.hasGuards() || raid_.rules().chain) {
            return std::nullopt;
        }
        return phrase("Capture", "White has no safe move.");
    }

    template <typename IsGoal> bool roam(int kind, const IsGoal& isGoal) {
        const auto mayLand = [&](int cell) {
            return raid_.isOpen(cell) && !raid_.isGuarded(cell) && !raid_.isKing(cell);
        };
        const auto isBare = [&](int cell) { return raid_.isBare(cell); };
        return wave_.spread(raid_.gait(kind), raid_.moversOf(kind), isBare, mayLand, isGoal)
            .has_value();
    }

    bool takeWhatIsInReach() {
        bool hasTaken = false;
        for (int kind = 0; kind < raid_.kindCount(); ++kind) {
            roam(kind, [&](int cell) {
                if (const int prey = raid_.preyAt(cell); prey != Raid::noPrey) {
                    raid_.toggle(prey);
                    hasTaken = true;
                }
                return false;
            });
        }
        return hasTaken;
    }

    bool canCheck() {
        bool isInLine = false;
        for (int kind = 0; kind < raid_.kindCount() && !isInLine; ++kind) {
            roam(kind, [](int /*cell*/) { return false; });
            forEachReach(
                raid_.gait(kind), *raid_.king(), [&](int cell) { return raid_.showsKing(cell); },
                [&](int cell) { isInLine = isInLine || wave_.movesTo(cell) != Wave::unreached; });
        }
        return isInLine;
    }

    Message whyNoCheck() const {
        return (raid_.rules().safe
                    ? phrase("Capture", "Every square from which the king on %1 could be checked "
                                        "is guarded, or out of safe reach.")
                    : phrase("Capture", "Every square from which the king on %1 could be checked "
                                        "is out of reach."))
            .arg(raid_.position().board.name(raid_.mailbox().square(*raid_.king())))
            .about({raid_.mailbox().square(*raid_.king())});
    }

    std::vector<int> guardsLeft() const {
        std::vector<int> guards;
        for (int prey = 0; prey < std::ssize(raid_.prey()); ++prey) {
            if (raid_.stands(prey) && raid_.prey()[prey].man->fights()) {
                guards.push_back(prey);
            }
        }
        return guards;
    }

    bool watches(int guard, int prey) const {
        bool isInZone = false;
        raid_.forEachInZone(guard, [&](int cell) { isInZone = isInZone || cell == cellOf(prey); });
        return isInZone;
    }

    /// Whether some mover could get there if no black man but this one, if any, were on the board.
    /// Only his attacks count, and not the square that he fills.
    bool canGetPast(std::optional<int> guard, int target) {
        std::vector<bool> isBarred(raid_.mailbox().cellCount());
        if (guard) {
            raid_.forEachInZone(*guard, [&](int cell) { isBarred[cell] = true; });
        }
        const auto isClear = [&](int cell) { return raid_.isOpen(cell); };
        const auto mayLand = [&](int cell) { return isClear(cell) && !isBarred[cell]; };
        for (int kind = 0; kind < raid_.kindCount(); ++kind) {
            if (wave_.spread(raid_.gait(kind), raid_.moversOf(kind), isClear, mayLand,
                             [&](int cell) { return cell == cellOf(target); })) {
                return true;
            }
        }
        return false;
    }

    Message whyLost(int target) {
        constexpr int mostSuspects = 16;
        if (!canGetPast(std::nullopt, target)) {
            return phrase("Capture", "%1 is out of reach: no moves lead there.")
                .arg(subject(target))
                .about({squareOf(target)});
        }
        std::vector<int> guards = guardsLeft();
        std::erase(guards, target);
        if (const auto guard =
                std::ranges::find_if(guards, [&](int one) { return watches(one, target); });
            guard != guards.end()) {
            return (watches(target, *guard)
                        ? phrase("Capture",
                                 "The pieces on %1 and %2 protect each other, so neither "
                                 "can be taken.")
                              .arg(nameOf(*guard))
                        : phrase("Capture", "%1 guards %2, and can never be taken itself.")
                              .arg(subject(*guard)))
                .arg(nameOf(target))
                .about({squareOf(*guard), squareOf(target)});
        }
        if (!canGetPast(target, target)) {
            return phrase("Capture", "%1 guards every way to its own square.")
                .arg(subject(target))
                .about({squareOf(target)});
        }
        std::vector<Square> squares{squareOf(target)};
        for (const int guard : guards) {
            if (std::ssize(squares) <= mostSuspects && !canGetPast(guard, target)) {
                return phrase("Capture",
                              "%1 guards every way to %2, and can never be taken itself.")
                    .arg(subject(guard))
                    .arg(nameOf(target))
                    .about({squareOf(guard), squareOf(target)});
            }
            squares.push_back(squareOf(guard));
        }
        return phrase("Capture",
                      "Every way to %1 is blocked or guarded by pieces that can never be taken.")
            .arg(nameOf(target))
            .about(std::move(squares));
    }

    Raid& raid_;
    Wave wave_;
};

} // namespace

std::optional<Message> findStandoff(Raid& raid) {
    return Standoff(raid).find();
}

} // namespace caracole::capture
