#include "solver/puzzles/swap/mixed/search.h"

#include <algorithm>

namespace caracole::swapping {

namespace {

class Escort {
public:
    explicit Escort(Crowd& crowd)
        : crowd_(crowd), wave_(crowd.mailbox(), crowd.context()),
          claims_(crowd.mailbox().cellCount(), Claim::None, crowd.context().memory()),
          solution_(crowd.position().played) {}

    void run() {
        constexpr int mostFailures = 100;
        std::vector<Goal> goals = deepestFirst();
        int failures = 0;
        for (auto next = goals.begin(); next != goals.end();) {
            if (fill(*next)) {
                claims_[next++->cell] = Claim::Settled;
            } else if (next == goals.begin() || ++failures > mostFailures) {
                return;
            } else { // the earlier ones have walled it in, so it goes before them
                std::for_each(goals.begin(), next,
                              [&](Goal goal) { claims_[goal.cell] = Claim::None; });
                std::rotate(goals.begin(), next, next + 1);
                next = goals.begin();
            }
        }
        crowd_.context().offer(std::move(solution_));
    }

private:
    enum class Claim : std::uint8_t { None, OnTheWay, Settled };

    struct Goal {
        int cell;
        int kind;
    };

    /// A camp is filled from its back, which is furthest from the cells that stay vacant.
    std::vector<Goal> deepestFirst() {
        std::vector<Goal> goals;
        for (int kind = 0; kind < std::ssize(crowd_.kinds()); ++kind) {
            for (const int cell : crowd_.kinds()[kind].goals) {
                goals.push_back({cell, kind});
                claims_[cell] = Claim::Settled;
            }
        }
        std::pmr::vector<int> spare(crowd_.context().memory());
        std::ranges::copy_if(crowd_.floor(), std::back_inserter(spare),
                             [&](int cell) { return isFree(cell); });
        wave_.fill(crowd_.mailbox().gaitOf(Man().as(Piece::leaper(0, 1))), spare,
                   [&](int cell) { return crowd_.isFloor(cell); });
        std::ranges::stable_sort(goals, std::greater(),
                                 [&](Goal goal) { return wave_.movesTo(goal.cell); });
        std::ranges::fill(claims_, Claim::None);
        return goals;
    }

    bool isFree(int cell) const { return crowd_.isFloor(cell) && claims_[cell] != Claim::Settled; }

    bool holds(int cell, int kind) const {
        return !crowd_.isVacant(cell) && crowd_.kindOf(crowd_.manOn(cell)) == kind;
    }

    /// Every cell that the nearest man of the kind lands on or slides over, up to the goal.
    std::vector<int> findWay(Goal goal) {
        const Crowd::Kind& kind = crowd_.kinds()[goal.kind];
        const auto isVacant = [&](int cell) { return crowd_.isVacant(cell); };
        const auto isFound = [&](int cell) { return holds(cell, goal.kind); };
        const auto isOpen = [&](int cell) {
            return isVacant(cell) || (isFree(cell) && isFound(cell));
        };
        std::optional<int> start =
            wave_.spread(kind.gait, {&goal.cell, 1}, isVacant, isOpen, isFound);
        if (!start) {
            start = wave_.spread(
                kind.gait, {&goal.cell, 1}, isVacant, [&](int cell) { return isFree(cell); },
                isFound);
        }
        if (!start) {
            return {};
        }
        const Mailbox& mailbox = crowd_.mailbox();
        const std::vector<int> landings = wave_.wayTo(*start);
        std::vector<int> way{*start};
        for (auto landing = landings.rbegin() + 1; landing != landings.rend(); ++landing) {
            const Offset step =
                kind.man->rays.stepTowards(mailbox.square(way.back()), mailbox.square(*landing))
                    .value();
            while (way.back() != *landing) {
                way.push_back(mailbox.cell(mailbox.square(way.back()) + step));
            }
        }
        return way;
    }

    bool fill(Goal goal) {
        if (holds(goal.cell, goal.kind)) {
            return true;
        }
        const std::vector<int> way = findWay(goal);
        std::ranges::for_each(way, [&](int cell) { claims_[cell] = Claim::OnTheWay; });
        std::size_t reached = 0;
        for (; reached + 1 < way.size(); ++reached) {
            const int next = way[reached + 1];
            claims_[way[reached]] = Claim::Settled;
            if (!crowd_.isVacant(next) && !shove(next, Claim::None) &&
                !shove(next, Claim::OnTheWay)) {
                break;
            }
            claims_[way[reached]] = Claim::None;
            make(way[reached], next);
        }
        std::ranges::for_each(way, [&](int cell) { claims_[cell] = Claim::None; });
        return reached + 1 == way.size();
    }

    /// Vacates a cell by the shortest chain of men that each step into the next one's place.
    bool shove(int cell, Claim strongestToCross) {
        std::vector<std::pair<int, int>> chain{{cell, 0}}; // each cell, and the link before it
        const auto isLinked = [&](int to) {
            return std::ranges::count(chain, to, &std::pair<int, int>::first) > 0;
        };
        for (int link = 0; link < std::ssize(chain); ++link) {
            crowd_.context().poll(std::ssize(chain));
            const int from = chain[link].first;
            for (const Stride stride : crowd_.kinds()[crowd_.kindOf(crowd_.manOn(from))].gait) {
                int to = from + stride.step;
                if (!crowd_.isFloor(to) || claims_[to] > strongestToCross || isLinked(to)) {
                    continue;
                }
                if (!crowd_.isVacant(to)) {
                    chain.emplace_back(to, link);
                    continue;
                }
                for (; to != cell; link = chain[link].second) {
                    make(chain[link].first, to);
                    to = chain[link].first;
                }
                return true;
            }
        }
        return false;
    }

    /// Steps of one slide are joined into a single move.
    void make(int from, int to) {
        const int man = crowd_.manOn(from);
        const Move move = crowd_.mailbox().move(from, to);
        const Stride* slide = nullptr;
        for (const Stride& stride : crowd_.kinds()[crowd_.kindOf(man)].gait) {
            slide = stride.slides && stride.step == to - from ? &stride : slide;
        }
        if (slide != nullptr && slide == lastSlide_ && solution_.moves.back().to == move.from) {
            solution_.moves.back().to = move.to;
        } else {
            solution_.moves.push_back(move);
        }
        lastSlide_ = slide;
        crowd_.move(man, to);
        crowd_.context().poll();
    }

    Crowd& crowd_;
    Wave wave_;
    std::pmr::vector<Claim> claims_;
    Solution solution_;
    const Stride* lastSlide_ = nullptr;
};

} // namespace

void escortToGoals(Crowd& crowd) {
    if (!crowd.rules().safe && !crowd.rules().firstTurn) {
        Escort(crowd).run();
    }
}

} // namespace caracole::swapping
