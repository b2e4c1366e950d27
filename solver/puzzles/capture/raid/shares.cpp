#include "solver/puzzles/capture/raid/shares.h"

#include <algorithm>
#include <bit>

namespace caracole::capture {

namespace {

/// The least sum for a set's two parts.
template <typename Set, typename Moves>
int cheapestSplit(Set whole, const Moves* one, const Moves* other) {
    int least = one[0] + other[whole];
    for (Set part = whole; part != 0; part = (part - 1) & whole) {
        least = std::min(least, one[part] + other[whole ^ part]);
    }
    return least;
}

} // namespace

std::optional<std::int64_t> Shares::costFor(const Raid& raid) {
    constexpr std::int64_t mostEntries = 32'000'000;
    // Each further mover makes an estimate dearer: a set has 2^n parts, and those 3^n between them.
    const int mostTargets = raid.movers().size() == 1 ? 20 : (raid.movers().size() == 2 ? 16 : 14);
    if (raid.targetCount() == 0 || raid.targetCount() > mostTargets || raid.rules().chain) {
        return std::nullopt;
    }
    const std::int64_t entries = std::int64_t{raid.kindCount()} * raid.position().board.area()
                                 << raid.targetCount();
    return entries <= mostEntries ? std::optional(entries) : std::nullopt;
}

Shares::Shares(const Raid& raid, std::span<const int> toHome)
    : raid_(raid), setCount_(Set{1} << raid.targetCount()),
      guards_(raid.mailbox().cellCount(), raid.context().memory()),
      target_(guards_, guards_.get_allocator()), rows_(guards_.size(), raid.context().memory()),
      column_(guards_.size()), levels_(longest + 1), others_(raid.movers().size()) {
    for (int cell = 0; cell < std::ssize(rows_); ++cell) {
        if (raid.isOpen(cell)) {
            rows_[cell] = static_cast<int>(cells_.size());
            cells_.push_back(cell);
        }
    }
    for (int target = 0; target < raid.targetCount(); ++target) {
        target_[raid.prey()[target].cell] = Set{1} << target;
        raid.forEachInZone(target, [&](int cell) { guards_[cell] |= Set{1} << target; });
    }
    for (int kind = 0; kind < raid.kindCount(); ++kind) {
        tables_.emplace_back(cells_.size() * setCount_, raid.context().memory());
        for (Set share = 0; share < setCount_; ++share) {
            tabulate(kind, share, toHome);
        }
    }
}

void Shares::tabulate(int kind, Set share, std::span<const int> toHome) {
    std::pmr::vector<Moves>& table = tables_[kind];
    const auto entry = [&](int cell, Set set) -> Moves& {
        return table[std::size_t{setCount_} * rows_[cell] + set];
    };
    raid_.context().poll(std::ssize(cells_));
    if (share == 0) {
        for (const int cell : cells_) {
            entry(cell, 0) =
                static_cast<Moves>(toHome.empty() ? 0 : std::min<int>(toHome[cell], longest));
        }
        return;
    }
    std::ranges::fill(column_, never);
    for (Set left = share; left != 0; left &= left - 1) {
        const int cell = raid_.prey()[std::countr_zero(left)].cell;
        if (const Moves rest = entry(cell, share ^ target_[cell]);
            rest != never && (guards_[cell] & share) == 0) {
            levels_[rest].push_back(cell);
        }
    }
    spreadBack(raid_.gait(kind), share);
    for (const int cell : cells_) {
        entry(cell, share) = column_[cell];
    }
}

// A move can start on a guarded cell, as the very first may have to, but not end on one.
void Shares::spreadBack(const Gait& gait, Set share) {
    const auto isClear = [&](int cell) {
        return raid_.isOpen(cell) && (target_[cell] & share) == 0;
    };
    for (int level = 0; level <= longest; ++level) {
        const auto moves = static_cast<Moves>(std::min<int>(level + 1, longest));
        for (std::size_t next = 0; next < levels_[level].size(); ++next) {
            forEachReach(gait, levels_[level][next], isClear, [&](int from) {
                if (column_[from] == never && isClear(from)) {
                    column_[from] = moves;
                    if ((guards_[from] & share) == 0) {
                        levels_[moves].push_back(from);
                    }
                }
            });
        }
        levels_[level].clear();
    }
}

const Shares::Moves* Shares::costs(int mover, int cell) const {
    return &tables_[raid_.kindOf(mover)][std::size_t{setCount_} * rows_[cell]];
}

void Shares::update() {
    isCurrent_.assign(others_.size(), false);
}

const std::vector<Shares::Moves>& Shares::costsOfOthers(int mover) {
    std::vector<Moves>& joint = others_[mover];
    if (isCurrent_[mover]) {
        return joint;
    }
    isCurrent_[mover] = true;
    joint.resize(setCount_);
    const auto targets = static_cast<Set>(raid_.targetSet());
    bool isFirst = true;
    for (int other = 0; other < std::ssize(others_); ++other) {
        if (other == mover) {
            continue;
        }
        const Moves* own = costs(other, raid_.movers()[other]);
        // Downwards, so that the parts of each set are still without this mover.
        for (Set set = targets; set != 0; set = (set - 1) & targets) {
            const int least = isFirst ? own[set] : cheapestSplit(set, own, joint.data());
            joint[set] = static_cast<Moves>(std::min<int>(least, never));
            raid_.context().poll(isFirst ? 0 : (1 << std::popcount(set)) / 32);
        }
        isFirst = false;
    }
    return joint;
}

std::optional<int> Shares::needs(int mover, int cell, std::uint64_t targets) {
    const auto whole = static_cast<Set>(targets);
    int least = costs(mover, cell)[whole];
    if (others_.size() > 1) {
        least = cheapestSplit(whole, costs(mover, cell), costsOfOthers(mover).data());
        raid_.context().poll((1 << std::popcount(whole)) / 32);
    }
    return least < never ? std::optional(least) : std::nullopt;
}

} // namespace caracole::capture
