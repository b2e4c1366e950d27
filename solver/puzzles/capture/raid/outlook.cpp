#include "solver/puzzles/capture/raid/outlook.h"

#include "solver/engines/best_first.h"

#include <algorithm>
#include <bit>

namespace caracole::capture {

namespace {

/// More than any way is long, and small enough to be added up for 64 targets.
constexpr int noWay = 1 << 24;

template <typename Visit> void forEachTarget(std::uint64_t targets, const Visit& visit) {
    for (; targets != 0; targets &= targets - 1) {
        visit(std::countr_zero(targets));
    }
}

} // namespace

Outlook::Outlook(const Raid& raid) : raid_(raid), toHome_(raid.context().memory()) {
    constexpr std::int64_t mostEntries = 16'000'000;
    Wave wave(raid.mailbox(), raid.context());
    if (const std::optional<int> home = raid.home()) {
        wave.fill(raid.gait(0), {&*home, 1}, [&](int cell) { return raid.isOpen(cell); });
        toHome_ = wave.distances(noWay);
    }
    const std::int64_t tables = std::int64_t{raid.kindCount()} * raid.targetCount();
    if (raid.king()) {
        measureToChecks(wave);
    } else if (raid.targetCount() <= 64 && tables * raid.mailbox().cellCount() <= mostEntries) {
        measureToTargets(wave);
    }
}

void Outlook::measureToTargets(Wave& wave) {
    const int count = raid_.targetCount();
    gaps_.assign(count * count, noWay);
    for (int kind = 0; kind < raid_.kindCount(); ++kind) {
        for (int target = 0; target < count; ++target) {
            wave.fill(raid_.gait(kind), {&raid_.prey()[target].cell, 1},
                      [&](int cell) { return raid_.isOpen(cell); });
            const Distances& table = toTargets_.emplace_back(wave.distances(noWay));
            for (int other = 0; other < count; ++other) {
                int& gap = gaps_[target * count + other];
                gap = std::min(gap, table[raid_.prey()[other].cell]);
            }
        }
    }
}

void Outlook::measureToChecks(Wave& wave) {
    const auto isOpen = [&](int cell) { return raid_.isOpen(cell); };
    for (int kind = 0; kind < raid_.kindCount(); ++kind) {
        std::vector<int> posts;
        forEachReach(raid_.gait(kind), *raid_.king(), isOpen, [&](int cell) {
            if (isOpen(cell)) {
                posts.push_back(cell);
            }
        });
        wave.fill(raid_.gait(kind), posts, isOpen);
        toChecks_.push_back(wave.distances(noWay));
    }
}

std::optional<std::int64_t> Outlook::costOfSharpening() const {
    return shares_ ? std::nullopt : Shares::costFor(raid_);
}

void Outlook::update() {
    if (shares_) {
        shares_->update();
    }
}

int Outlook::now() {
    return std::max(1, estimate(0, raid_.movers()[0], Raid::noPrey));
}

int Outlook::after(int mover, int to) {
    const int moves = estimate(mover, to, raid_.preyAt(to));
    return moves == 0 && raid_.king() && !raid_.givesCheckAfter(mover, to) ? 1 : moves;
}

int Outlook::estimate(int mover, int to, int taken) {
    const bool takesTarget = taken != Raid::noPrey && taken < raid_.targetCount();
    int moves = raid_.targetsLeft() - (takesTarget ? 1 : 0);
    const std::uint64_t targets =
        raid_.targetSet() & ~(takesTarget && taken < 64 ? std::uint64_t{1} << taken : 0);
    if (raid_.king()) {
        moves = movesToCheck(mover, to);
    } else if (moves == 0) {
        moves = raid_.home() ? toHome_[to] : 0;
    } else if (shares_) {
        moves = shares_->needs(mover, to, targets).value_or(noWay);
    } else if (toTargets_.empty()) {
        moves += raid_.home() ? 1 : 0;
    } else if (raid_.movers().size() == 1) {
        moves = walkerNeeds(targets, to);
    } else {
        std::array<int, 64> links{};
        forEachTarget(targets, [&](int target) {
            links[target] = noWay;
            for (int other = 0; other < std::ssize(raid_.movers()); ++other) {
                const int cell = other == mover ? to : raid_.movers()[other];
                links[target] = std::min(links[target], distance(other, cell, target));
            }
        });
        moves = spanningTree(targets, links);
    }
    const int preyLeft = static_cast<int>(raid_.prey().size()) - raid_.targetCount() +
                         raid_.targetsLeft() - (takesTarget ? 1 : 0);
    const bool breaksChain = raid_.rules().chain && moves > preyLeft;
    return moves >= noWay || breaksChain ? Successors::hopeless : moves;
}

int Outlook::movesToCheck(int mover, int to) const {
    if (raid_.isKing(to) || raid_.hasLostKing()) {
        return noWay;
    }
    int fewest = noWay;
    for (int other = 0; other < std::ssize(raid_.movers()); ++other) {
        const int cell = other == mover ? to : raid_.movers()[other];
        fewest = std::min(fewest, toChecks_[raid_.kindOf(other)][cell]);
    }
    return fewest;
}

// One man's route is a leg to the nearest target, a tree that joins them, and perhaps a leg home.
int Outlook::walkerNeeds(std::uint64_t targets, int cell) {
    if (lastTree_.first != targets) {
        std::array<int, 64> links{};
        int wayHome = raid_.home() ? noWay : 0;
        forEachTarget(targets, [&](int target) {
            links[target] = noWay;
            wayHome = raid_.home() ? std::min(wayHome, toHome_[raid_.prey()[target].cell]) : 0;
        });
        links[std::countr_zero(targets)] = 0;
        lastTree_ = {targets, spanningTree(targets, links) + wayHome};
    }
    int nearest = noWay;
    forEachTarget(targets,
                  [&](int target) { nearest = std::min(nearest, distance(0, cell, target)); });
    return nearest + lastTree_.second;
}

int Outlook::spanningTree(std::uint64_t targets, std::array<int, 64>& links) const {
    raid_.context().poll(std::popcount(targets) * std::popcount(targets) / 32);
    int total = 0;
    int next = std::countr_zero(targets);
    forEachTarget(targets, [&](int target) { next = links[target] < links[next] ? target : next; });
    while (targets != 0) {
        total += links[next];
        targets ^= std::uint64_t{1} << next;
        const int* gaps = &gaps_[next * raid_.targetCount()];
        int shortest = noWay + 1;
        forEachTarget(targets, [&](int target) {
            links[target] = std::min(links[target], gaps[target]);
            next = links[target] < shortest ? target : next;
            shortest = std::min(shortest, links[target]);
        });
    }
    return total;
}

} // namespace caracole::capture
