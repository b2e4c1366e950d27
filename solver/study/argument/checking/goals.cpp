#include "solver/study/argument/checking/goals.h"

#include <numeric>
#include <set>

namespace caracole::argument {
namespace {

bool countsMovesToAGoal(const Ground& ground) {
    return ground.goal && ground.traits.unit == Traits::Unit::Moves;
}

/// One man of a share. A route costs him its moves less the price of the goal square that it
/// fills, and no route costs him less than `least`. So a plan's length is the prices and the leasts
/// added up, and then what each man pays above his least.
struct Traveller {
    const Man* man;
    Square start;
    std::map<Square, int> prices;
    /// His kind has more men than the goal shows, so he may fill none, at no price.
    bool mayStray;
    int least = 0;

    int leastFrom(Square square, const Ground& ground) const {
        int cheapest = mayStray ? 0 : unreachable;
        for (const auto& [goal, price] : prices) {
            cheapest = std::min(cheapest, ground.distance(*man, goal, square) - price);
        }
        ground.spend(std::ssize(prices));
        return cheapest;
    }
};

std::vector<Traveller> travellersOf(std::span<const Share> shares, const Ground& ground) {
    std::vector<Traveller> travellers;
    for (const Share& share : shares) {
        const Squares starts = ground.board.find(share.symbol);
        const Squares goals = ground.goal->find(share.symbol);
        Traveller traveller{&ground.men[share.symbol], {}, {}, starts.size() > goals.size()};
        for (std::size_t goal = 0; goal < goals.size(); ++goal) {
            traveller.prices[goals[goal]] = share.prices[goal];
        }
        for (const Square start : starts) {
            traveller.start = start;
            traveller.least = traveller.leastFrom(start, ground);
            travellers.push_back(traveller);
        }
    }
    std::ranges::sort(travellers, {}, &Traveller::start);
    return travellers;
}

class Planner {
public:
    Planner(const Ground& ground, std::span<const Share> shares,
            const std::function<bool(const Plan&)>& visit)
        : ground_(ground), travellers_(travellersOf(shares, ground)), visit_(visit) {
        for (const Share& share : shares) {
            goalCount_ += share.prices.size();
        }
    }

    bool sendNextMan(int spare) {
        if (plan_.size() == travellers_.size()) {
            return filled_ < goalCount_ || visit_(plan_);
        }
        plan_.push_back({travellers_[plan_.size()].start});
        const bool goesOn = walkOn(spare);
        plan_.pop_back();
        return goesOn;
    }

private:
    bool walkOn(int spare) {
        const std::size_t index = plan_.size() - 1;
        const Traveller& traveller = travellers_[index];
        const Square here = plan_[index].back();
        const int paid = static_cast<int>(plan_[index].size()) - 1 - traveller.least;
        if (paid + traveller.leastFrom(here, ground_) > spare) {
            return true;
        }
        if (!stopHere(traveller, here, spare - paid)) {
            return false;
        }
        return std::ranges::all_of(ground_.movesFrom(here, *traveller.man), [&](Square next) {
            plan_[index].push_back(next);
            const bool goesOn = walkOn(spare);
            plan_[index].pop_back();
            return goesOn;
        });
    }

    bool stopHere(const Traveller& traveller, Square here, int spare) {
        const auto goal = traveller.prices.find(here);
        const bool fills = goal != traveller.prices.end();
        spare += fills ? goal->second : 0;
        if (spare < 0 || (!fills && !traveller.mayStray) || !ends_.insert(here).second) {
            return true;
        }
        filled_ += fills ? 1 : 0;
        const bool goesOn = sendNextMan(spare);
        filled_ -= fills ? 1 : 0;
        ends_.erase(here);
        return goesOn;
    }

    const Ground& ground_;
    std::vector<Traveller> travellers_;
    const std::function<bool(const Plan&)>& visit_;
    std::size_t goalCount_ = 0;
    Plan plan_;
    std::set<Square> ends_;
    std::size_t filled_ = 0;
};

bool isWalk(const Walk& walk, const Ground& ground) {
    if (walk.empty() || !ground.board.contains(walk.front()) ||
        !ground.men.is(ground.board.at(walk.front()), Role::Mover)) {
        return false;
    }
    const Man& man = ground.men[ground.board.at(walk.front())];
    return std::ranges::adjacent_find(walk, [&](Square from, Square to) {
               return std::ranges::count(ground.movesFrom(from, man), to) == 0;
           }) == walk.end();
}

/// Whether a man on `other` bars the next move of a walk.
bool bars(Square other, const Walk& walk, int made, const Ground& ground) {
    const Square to = walk[made + 1];
    const Offset step = *ground.men[ground.board.at(walk[0])].rays.stepTowards(walk[made], to);
    Square passed = walk[made] + step;
    while (passed != to && passed != other) {
        passed = passed + step;
    }
    return passed == other;
}

bool isJam(const Jam& jam, const Ground& ground) {
    const auto exists = [&](Stride stride) {
        return stride.route >= 0 && stride.route < std::ssize(jam.routes) && stride.move >= 0 &&
               stride.move + 1 < std::ssize(jam.routes[stride.route]);
    };
    std::set<Square> men;
    for (const Walk& route : jam.routes) {
        if (!isWalk(route, ground) || !men.insert(route.front()).second) {
            return false;
        }
    }
    for (std::size_t index = 0; index < jam.waits.size(); ++index) {
        const auto [later, earlier] = jam.waits[index];
        const Stride next = jam.waits[(index + 1) % jam.waits.size()].later;
        if (!exists(later) || !exists(earlier) || later.route == earlier.route ||
            next.route != earlier.route || next.move > earlier.move ||
            canBothWalk(ground, jam.routes[later.route], jam.routes[earlier.route],
                        std::pair(later.move, earlier.move))) {
            return false;
        }
    }
    return !jam.waits.empty() ||
           (jam.routes.size() == 2 && !canBothWalk(ground, jam.routes[0], jam.routes[1]));
}

bool isWay(const std::vector<Walk>& way, const Share& share, const Ground& ground) {
    Squares starts;
    std::set<Square> ends;
    for (const Walk& walk : way) {
        if (!isWalk(walk, ground) || !ends.insert(walk.back()).second) {
            return false;
        }
        starts.push_back(walk.front());
    }
    return movesIn(way) == share.least && starts == ground.board.find(share.symbol) &&
           std::ranges::includes(ends, ground.goal->find(share.symbol));
}

} // namespace

int totalOf(std::span<const Share> shares) {
    return std::accumulate(shares.begin(), shares.end(), 0,
                           [](int total, const Share& share) { return total + share.least; });
}

bool forEachPlan(const Ground& ground, std::span<const Share> shares, int spare,
                 const std::function<bool(const Plan&)>& visit) {
    return Planner(ground, shares, visit).sendNextMan(spare);
}

bool isPartOf(const Jam& jam, const Plan& plan) {
    return std::ranges::all_of(
        jam.routes, [&](const Walk& route) { return std::ranges::count(plan, route) > 0; });
}

bool canBothWalk(const Ground& ground, const Walk& one, const Walk& other,
                 std::optional<std::pair<int, int>> before) {
    // Whether the first can have made so many moves, and the second so many.
    std::vector<std::vector<bool>> canStand(one.size(), std::vector<bool>(other.size()));
    ground.spend(4 * std::ssize(one) * std::ssize(other));
    for (int mine = 0; mine < std::ssize(one); ++mine) {
        for (int his = 0; his < std::ssize(other); ++his) {
            const bool isTooSoon = before && mine <= before->first && his > before->second;
            const bool byMine =
                mine > 0 && canStand[mine - 1][his] && !bars(other[his], one, mine - 1, ground);
            const bool byHis =
                his > 0 && canStand[mine][his - 1] && !bars(one[mine], other, his - 1, ground);
            canStand[mine][his] = !isTooSoon && (byMine || byHis || mine + his == 0);
        }
    }
    return canStand.back().back();
}

std::string menAlong(const Squares& squares, const Board& board) {
    std::string men;
    for (const Square square : squares) {
        men += board.at(square);
    }
    std::erase(men, letter::empty);
    return men;
}

int movesIn(const Plan& plan) {
    return std::accumulate(plan.begin(), plan.end(), 0, [](int moves, const Walk& walk) {
        return moves + static_cast<int>(walk.size()) - 1;
    });
}

std::optional<Plan> walksAround(const Ground& ground, const Squares& ring) {
    const auto size = static_cast<int>(ring.size());
    const auto placesOn = [&](const Board& board) {
        std::vector<int> places(size);
        std::iota(places.begin(), places.end(), 0);
        std::erase_if(places, [&](int place) { return board.at(ring[place]) == letter::empty; });
        return places;
    };
    const std::vector<int> starts = placesOn(ground.board);
    const std::vector<int> goals = placesOn(*ground.goal);
    const auto count = static_cast<int>(starts.size());
    std::optional<Plan> cheapest;
    // Each man takes the goal square so many further on. Past two laps, one lap less is cheaper.
    for (int shift = -2 * count; shift <= 2 * count && goals.size() == starts.size(); ++shift) {
        Plan plan;
        for (int man = 0; man < count; ++man) {
            const int onward = man + shift + 2 * count;
            const int goal = goals[onward % count];
            if (ground.board.at(ring[starts[man]]) != ground.goal->at(ring[goal])) {
                break;
            }
            const int end = goal + (onward / count - 2) * size;
            Walk& walk = plan.emplace_back(1, ring[starts[man]]);
            for (int place = starts[man]; place != end;) {
                place += place < end ? 1 : -1;
                walk.push_back(ring[(place + 2 * size) % size]);
            }
            ground.spend(std::ssize(walk) / 4 + 2);
        }
        if (std::ssize(plan) == count && (!cheapest || movesIn(plan) < movesIn(*cheapest))) {
            cheapest = std::move(plan);
        }
    }
    return cheapest;
}

std::optional<int> movesAround(const Ground& ground, const Squares& ring) {
    const std::optional<Plan> plan = walksAround(ground, ring);
    return plan ? std::optional(movesIn(*plan)) : std::nullopt;
}

std::optional<int> lengthInTurns(const Ground& ground, std::span<const Share> shares) {
    if (!ground.traits.firstTurn) {
        return std::nullopt;
    }
    int first = 0;
    int second = 0;
    for (const Share& share : shares) {
        (ground.men[share.symbol].side == ground.traits.firstTurn ? first : second) += share.least;
    }
    return std::max(2 * first - 1, 2 * second);
}

std::optional<Plays> playsNeeded(const Ground& ground) {
    if (!ground.goal) {
        return std::nullopt;
    }
    Squares squares = ground.moversOn(*ground.goal);
    std::erase_if(squares, [&](Square at) { return ground.board.at(at) == ground.goal->at(at); });
    const bool isCrowded =
        !squares.empty() && menAlong(squares, ground.board).size() == squares.size();
    return Plays{std::move(squares), isCrowded};
}

bool holds(const Share& claim, const Ground& ground) {
    const auto isModest = [](int price) { return std::abs(price) < unreachable / 2; };
    if (!countsMovesToAGoal(ground) || !ground.men.is(claim.symbol, Role::Mover) ||
        claim.prices.size() != ground.goal->find(claim.symbol).size() ||
        !std::ranges::all_of(claim.prices, isModest)) {
        return false;
    }
    std::int64_t least = std::accumulate(claim.prices.begin(), claim.prices.end(), 0LL);
    for (const Traveller& traveller : travellersOf({&claim, 1}, ground)) {
        least += traveller.least;
    }
    const auto isListed = [&](const Plan& way) { return std::ranges::count(claim.ways, way) == 1; };
    return least == claim.least && !claim.ways.empty() &&
           std::ranges::all_of(claim.ways, [&](auto& way) { return isWay(way, claim, ground); }) &&
           (!claim.hasEveryWay || forEachPlan(ground, {&claim, 1}, 0, isListed));
}

bool holds(const Lane& claim, const Ground& ground) {
    const Squares& lane = claim.squares;
    const auto size = static_cast<int>(lane.size());
    if (!ground.goal || ground.traits.hasPartialGoal || size < (claim.isRing ? 3 : 1) ||
        std::set(lane.begin(), lane.end()).size() != lane.size()) {
        return false;
    }
    for (int place = 0; place < size; ++place) {
        Squares beside;
        for (const int other : {place - 1, place + 1}) {
            if (claim.isRing || (other >= 0 && other < size)) {
                beside.push_back(lane[(other + size) % size]);
            }
        }
        if (!ground.isOpen(lane[place]) ||
            !std::ranges::is_permutation(ground.stepsFrom(lane[place]), beside)) {
            return false;
        }
    }
    if (!claim.isRing) {
        return !claim.least && menAlong(lane, ground.board) != menAlong(lane, *ground.goal);
    }
    // A slider may go several squares in a move.
    const bool countsSteps =
        countsMovesToAGoal(ground) &&
        std::ranges::none_of(ground.movers, [](const Man* man) { return man->rays.slides(); });
    return claim.least == movesAround(ground, lane) && (countsSteps || !claim.least);
}

bool holds(const Plans& claim, const Ground& ground, std::span<const Share> shares) {
    std::vector<Jam> jams;
    for (const std::vector<Jam>& images : claim.cases) {
        jams.insert(jams.end(), images.begin(), images.end());
    }
    int count = 0;
    const auto isRefuted = [&](const Plan& plan) {
        ++count;
        return std::ranges::any_of(jams, [&](const Jam& jam) { return isPartOf(jam, plan); });
    };
    return std::ranges::none_of(claim.cases, &std::vector<Jam>::empty) &&
           std::ranges::all_of(jams, [&](const Jam& jam) { return isJam(jam, ground); }) &&
           forEachPlan(ground, shares, claim.length - totalOf(shares), isRefuted) &&
           count == claim.count;
}

} // namespace caracole::argument
