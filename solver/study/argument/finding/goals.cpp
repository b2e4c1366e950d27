#include "solver/study/argument/checking/goals.h"

#include "solver/study/argument/finding/brief.h"

#include <utility>

namespace caracole::argument {
namespace {

/// The cheapest way to give each of some men a place of his own.
class Sharing {
public:
    /// `costs[man][place]` is a square table.
    Sharing(std::vector<std::vector<int>> costs, const Ground& ground)
        : costs_(std::move(costs)), ground_(ground), holders_(costs_.size(), nobody),
          cameFrom_(costs_.size()) {
        for (int man = 0; man < size(); ++man) {
            seat(man);
        }
    }

    int holderOf(int place) const { return holders_[place]; }
    /// With these taken off the costs, each man has the place that is cheapest for him.
    std::vector<int> prices() { return cheapestChains(std::vector<int>(size())); }

private:
    static constexpr int nobody = -1;
    int size() const { return static_cast<int>(costs_.size()); }

    /// Lowers the cost of claiming each place, where it is cheaper to claim another whose holder
    /// then moves on (Bellman and Ford).
    std::vector<int> cheapestChains(std::vector<int> claims) {
        cameFrom_.assign(size(), nobody);
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            ground_.spend(size() * size() / 8);
            for (int from = 0; from < size(); ++from) {
                for (int to = 0; to < size() && holders_[from] != nobody; ++to) {
                    const std::vector<int>& costs = costs_[holders_[from]];
                    if (const int via = claims[from] - costs[from] + costs[to]; via < claims[to]) {
                        claims[to] = via;
                        cameFrom_[to] = from;
                        hasChanged = true;
                    }
                }
            }
        }
        return claims;
    }

    void seat(int man) {
        const std::vector<int> claims = cheapestChains(costs_[man]);
        int place = nobody;
        for (int free = 0; free < size(); ++free) {
            if (holders_[free] == nobody && (place == nobody || claims[free] < claims[place])) {
                place = free;
            }
        }
        for (; cameFrom_[place] != nobody; place = cameFrom_[place]) {
            holders_[place] = holders_[cameFrom_[place]];
        }
        holders_[place] = man;
    }

    std::vector<std::vector<int>> costs_;
    const Ground& ground_;
    std::vector<int> holders_;
    std::vector<int> cameFrom_;
};

/// Unset if the men cannot fill their goal squares at all.
std::optional<Share> findShare(const Ground& ground, const Man& man) {
    constexpr std::size_t mostWays = 4;
    const Squares starts = ground.board.find(man.symbol);
    const Squares goals = ground.goal->find(man.symbol);
    // The men whom a partial goal leaves out have places that cost nothing.
    std::vector<std::vector<int>> costs(starts.size(), std::vector<int>(starts.size()));
    for (std::size_t start = 0; start < starts.size(); ++start) {
        for (std::size_t goal = 0; goal < goals.size(); ++goal) {
            costs[start][goal] = ground.distance(man, goals[goal], starts[start]);
        }
    }
    Sharing sharing(costs, ground);
    Share share{.symbol = man.symbol, .prices = sharing.prices()};
    for (int place = 0; place < std::ssize(starts); ++place) {
        share.least += costs[sharing.holderOf(place)][place];
    }
    if (share.least >= unreachable) {
        return std::nullopt;
    }
    const int priceOfNoGoal = starts.size() > goals.size() ? share.prices.back() : 0;
    share.prices.resize(goals.size());
    for (int& price : share.prices) {
        price -= priceOfNoGoal;
    }
    Plan cheapest(starts.size());
    for (int place = 0; place < std::ssize(starts); ++place) {
        const Square start = starts[sharing.holderOf(place)];
        cheapest[sharing.holderOf(place)] =
            place < std::ssize(goals) ? ground.shortestWalk(man, start, goals[place]) : Walk{start};
    }
    constexpr std::size_t mostMenToList = 8;
    constexpr int longestToList = 60;
    share.hasEveryWay = starts.size() <= mostMenToList && share.least <= longestToList &&
                        forEachPlan(ground, {&share, 1}, 0, [&](const Plan& way) {
                            share.ways.push_back(way);
                            return share.ways.size() <= mostWays;
                        });
    if (!share.hasEveryWay) {
        share.ways = {cheapest};
    }
    return share;
}

/// The group's squares one after the other, if moves join them in no other way.
std::optional<Lane> laneThrough(const Squares& group, const Ground& ground) {
    const auto degree = [&](Square square) { return ground.stepsFrom(square).size(); };
    if (std::ranges::any_of(group, [&](Square square) { return degree(square) > 2; })) {
        return std::nullopt;
    }
    Lane lane{{std::ranges::min(group, {}, degree)}};
    lane.isRing = degree(lane.squares.front()) == 2;
    while (lane.squares.size() < group.size()) {
        Squares onward = ground.stepsFrom(lane.squares.back());
        if (lane.squares.size() > 1) {
            std::erase(onward, lane.squares[lane.squares.size() - 2]);
        }
        lane.squares.push_back(onward.front());
    }
    lane.least = lane.isRing ? movesAround(ground, lane.squares) : std::nullopt;
    return lane;
}

Argument findLanes(const Ground& ground) {
    Argument lanes;
    for (const Squares& group : groupsOf(ground.moversOn(ground.board), ground.board,
                                         [&](Square from) { return ground.stepsFrom(from); })) {
        const std::optional<Lane> lane = laneThrough(group, ground);
        if (lane && lane->least != 0 && holds(*lane, ground)) {
            if (!lane->least) {
                return {*lane};
            }
            lanes.emplace_back(*lane);
        }
    }
    return lanes;
}

/// Refutes one length after another, for as long as the cases stay few.
void argueByPlans(Brief& brief, const std::vector<Share>& shares) {
    const Ground& ground = brief.ground();
    const std::optional<Parity> parity = findParity(ground);
    const auto offerWith = [&](const Claim& claim) {
        Argument argument(shares.begin(), shares.end());
        argument.push_back(claim);
        if (!brief.offer(argument) && parity) {
            argument.insert(argument.end() - 1, *parity);
            brief.offer(argument);
        }
        return brief.isComplete();
    };
    if (const std::optional<int> least = lengthInTurns(ground, shares);
        least && offerWith(Turns{*least})) {
        return;
    }
    constexpr std::size_t mostCasesOnTheWay = 3;
    const int stride = parity ? 2 : 1;
    for (int length = totalOf(shares); length < *brief.aim(); length += stride) {
        const std::optional<Plans> plans = findJams(ground, shares, length);
        // Many cases are worth reading only if they settle the matter.
        const bool isWorthIt =
            plans && (plans->cases.size() <= mostCasesOnTheWay || length + stride >= *brief.aim());
        if (!plans || (isWorthIt && offerWith(*plans))) {
            return;
        }
    }
}

} // namespace

void argueAboutGoal(Brief& brief) {
    const Ground& ground = brief.ground();
    if (!brief.aim() && brief.offer(findLanes(ground))) {
        return;
    }
    if (ground.traits.unit == Traits::Unit::Plays) {
        brief.offer({*playsNeeded(ground)});
        return;
    }
    std::vector<Share> shares;
    for (const Man* man : ground.movers) {
        std::optional<Share> share = findShare(ground, *man);
        if (!share) {
            return;
        }
        shares.push_back(std::move(*share));
    }
    if (!brief.offer({shares.begin(), shares.end()}) && brief.aim() &&
        !brief.offer(findLanes(ground))) {
        argueByPlans(brief, shares);
    }
}

} // namespace caracole::argument
