#pragma once

#include "solver/puzzles/capture/raid/raid.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace caracole::capture {

/// The cheapest way to share the targets among the movers, if each had the board to itself with
/// only its own share on it. A table holds what each set of targets takes from each cell.
class Shares {
public:
    /// The work of building the tables, unless they would be too large.
    static std::optional<std::int64_t> costFor(const Raid& raid);

    /// `toHome` is empty unless the route is closed.
    Shares(const Raid& raid, std::span<const int> toHome);

    /// Takes note of the raid's position.
    void update();
    /// With one mover elsewhere, and these of its targets left. Unset if they cannot be taken.
    std::optional<int> needs(int mover, int cell, std::uint64_t targets);

private:
    using Moves = std::uint16_t;
    using Set = std::uint32_t;
    /// A longer way counts as this, so that no sum for the most movers comes to `never`.
    static constexpr Moves longest = 127;
    static constexpr Moves never = 0xffff;

    void tabulate(int kind, Set share, std::span<const int> toHome);
    void spreadBack(const Gait& gait, Set share);
    const Moves* costs(int mover, int cell) const;
    const std::vector<Moves>& costsOfOthers(int mover);

    const Raid& raid_;
    Set setCount_;
    /// For each cell: the targets that guard it, the one on it, and its row in the tables.
    std::pmr::vector<Set> guards_;
    std::pmr::vector<Set> target_;
    std::pmr::vector<int> rows_;
    std::vector<int> cells_;
    std::vector<std::pmr::vector<Moves>> tables_;

    /// For one set, by cell; and the cells to spread from, by their costs.
    std::vector<Moves> column_;
    std::vector<std::vector<int>> levels_;
    /// For each mover: what each set takes all the others together.
    std::vector<std::vector<Moves>> others_;
    std::vector<bool> isCurrent_;
};

} // namespace caracole::capture
