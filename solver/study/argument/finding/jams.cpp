#include "solver/study/argument/checking/goals.h"
#include "solver/study/argument/finding/brief.h"

#include <deque>

namespace caracole::argument {
namespace {

/// More would not fit on a page, or be read.
constexpr int mostCases = 8;
constexpr int mostJams = 24;
constexpr int mostPlans = 4000;
constexpr int mostMovesInAPlan = 80;

using Precedence = std::map<Stride, std::vector<Stride>>;

/// Finds what keeps a plan from being played.
class JamFinder {
public:
    explicit JamFinder(const Ground& ground) : ground_(ground) {}

    /// Every two routes that block each other, or else one circle of waits, or nothing.
    std::vector<Jam> jamsIn(const Plan& plan) {
        std::vector<Jam> jams;
        for (std::size_t one = 0; one < plan.size(); ++one) {
            for (std::size_t other = one + 1; other < plan.size(); ++other) {
                if (!canBothWalk(ground_, plan[one], plan[other])) {
                    jams.push_back({{plan[one], plan[other]}});
                }
            }
        }
        if (const auto circle = jams.empty() ? shortestCircle(plan) : std::nullopt) {
            jams.push_back(*circle);
        }
        return jams;
    }

private:
    /// For each move of the one route: the last move of the other that it must wait for, or -1.
    const std::vector<int>& waitsOf(const Walk& one, const Walk& other) {
        const auto [entry, isNew] = waits_.try_emplace({one, other});
        for (int move = 0, earlier = -1; isNew && move + 1 < std::ssize(one); ++move) {
            while (earlier + 2 < std::ssize(other) &&
                   !canBothWalk(ground_, one, other, std::pair(move, earlier + 1))) {
                ++earlier;
            }
            entry->second.push_back(earlier);
        }
        return entry->second;
    }

    /// What each move waits for, but for what an earlier move of its route waits for already.
    Precedence precedenceIn(const Plan& plan) {
        Precedence precedence;
        const std::vector<int> none;
        for (int route = 0; route < std::ssize(plan); ++route) {
            for (int other = 0; other < std::ssize(plan); ++other) {
                ground_.spend(10);
                const std::vector<int>& waits =
                    route == other ? none : waitsOf(plan[route], plan[other]);
                for (int move = 0; move < std::ssize(waits); ++move) {
                    if (waits[move] > (move == 0 ? -1 : waits[move - 1])) {
                        precedence[{route, move}].push_back({other, waits[move]});
                    }
                }
            }
        }
        return precedence;
    }

    /// The fewest waits that lead from a move back to itself.
    std::vector<Wait> circleFrom(Stride first, const Precedence& precedence) const {
        std::map<Stride, std::vector<Wait>> chains = {{first, {}}};
        for (std::deque<Stride> queue = {first}; !queue.empty(); queue.pop_front()) {
            ground_.spend(20);
            for (const Stride earlier : precedence.at(queue.front())) {
                std::vector<Wait> chain = chains[queue.front()];
                chain.push_back({queue.front(), earlier});
                if (earlier.route == first.route && earlier.move >= first.move) {
                    return chain;
                }
                for (Stride next = earlier; next.move >= 0; --next.move) {
                    if (precedence.contains(next) && chains.emplace(next, chain).second) {
                        queue.push_back(next);
                    }
                }
            }
        }
        return {};
    }

    std::optional<Jam> shortestCircle(const Plan& plan) {
        const Precedence precedence = precedenceIn(plan);
        Jam jam;
        for (const auto& [first, earlier] : precedence) {
            std::vector<Wait> circle = circleFrom(first, precedence);
            if (!circle.empty() && (jam.waits.empty() || circle.size() < jam.waits.size())) {
                jam.waits = std::move(circle);
            }
        }
        std::map<int, int> places;
        for (const Wait& wait : jam.waits) {
            places[wait.later.route] = 0;
        }
        for (auto& [route, place] : places) {
            place = static_cast<int>(jam.routes.size());
            jam.routes.push_back(plan[route]);
        }
        for (Wait& wait : jam.waits) {
            wait.later.route = places[wait.later.route];
            wait.earlier.route = places[wait.earlier.route];
        }
        return jam.waits.empty() ? std::nullopt : std::optional(jam);
    }

    const Ground& ground_;
    std::map<std::pair<Walk, Walk>, std::vector<int>> waits_;
};

/// The same for all routes that a turn or a mirror of the board's rectangle makes of each other.
std::vector<Walk> shapeOf(const std::vector<Walk>& routes, const Board& board) {
    constexpr int flipsRows = 1;
    constexpr int flipsColumns = 2;
    constexpr int transposes = 4;
    std::vector<std::vector<Walk>> images(board.rows() == board.columns() ? 8 : 4, routes);
    for (int symmetry = 0; symmetry < std::ssize(images); ++symmetry) {
        for (Walk& route : images[symmetry]) {
            for (auto& [row, column] : route) {
                row = (symmetry & flipsRows) != 0 ? board.rows() - 1 - row : row;
                column = (symmetry & flipsColumns) != 0 ? board.columns() - 1 - column : column;
                if ((symmetry & transposes) != 0) {
                    std::swap(row, column);
                }
            }
        }
        std::ranges::sort(images[symmetry]);
    }
    return std::ranges::min(images);
}

/// A jam, and the plans that it was found in.
struct Candidate {
    Jam jam;
    std::vector<Walk> shape;
    std::vector<int> plans{};
};

/// Takes the jam that settles the most plans, again and again. Of equals it takes the shortest, and
/// then goes by their shapes, so that mirrored plans get mirrored jams.
std::vector<Jam> fewestJams(std::map<std::vector<Walk>, Candidate> candidates, int planCount) {
    std::vector<Jam> chosen;
    std::vector<bool> isSettled(planCount);
    const auto merit = [](const auto& entry) {
        return std::tuple(entry.second.plans.size(), -movesIn(entry.first), entry.second.shape);
    };
    while (!candidates.empty() && std::ssize(chosen) <= mostJams) {
        const Candidate& best = std::ranges::max_element(candidates, {}, merit)->second;
        chosen.push_back(best.jam);
        for (const int plan : best.plans) {
            isSettled[plan] = true;
        }
        for (auto& [routes, candidate] : candidates) {
            std::erase_if(candidate.plans, [&](int plan) { return isSettled[plan]; });
        }
        std::erase_if(candidates, [](const auto& entry) { return entry.second.plans.empty(); });
    }
    return chosen;
}

} // namespace

std::optional<Plans> findJams(const Ground& ground, std::span<const Share> shares, int length) {
    Plans plans{length};
    JamFinder finder(ground);
    std::map<std::vector<Walk>, Candidate> candidates;
    const auto refute = [&](const Plan& plan) {
        const std::vector<Jam> jams = finder.jamsIn(plan);
        for (const Jam& jam : jams) {
            if (!candidates.contains(jam.routes)) {
                ground.spend(200);
                candidates.emplace(jam.routes, Candidate{jam, shapeOf(jam.routes, ground.board)});
            }
            candidates.at(jam.routes).plans.push_back(plans.count);
        }
        return !jams.empty() && ++plans.count <= mostPlans;
    };
    if (length > mostMovesInAPlan ||
        !forEachPlan(ground, shares, length - totalOf(shares), refute)) {
        return std::nullopt;
    }
    std::vector<Jam> jams = fewestJams(std::move(candidates), plans.count);
    std::ranges::stable_sort(jams, {}, [](const Jam& jam) { return jam.waits.size(); });
    std::map<std::vector<Walk>, std::size_t> cases;
    for (const Jam& jam : jams) {
        const auto place = cases.emplace(shapeOf(jam.routes, ground.board), cases.size()).first;
        plans.cases.resize(cases.size());
        plans.cases[place->second].push_back(jam);
    }
    const bool isShort = std::ssize(jams) <= mostJams && std::ssize(cases) <= mostCases;
    return isShort ? std::optional(plans) : std::nullopt;
}

} // namespace caracole::argument
