#pragma once

#include "solver/puzzles/swap/mixed/crowd.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace caracole::swapping {

/// A pattern database (Culberson and Schaeffer, 1998): for every placement of the men of some
/// kinds, the fewest moves that bring them to their goals.
///
/// A plain pattern leaves the other men off the board and counts only its own men's moves, so
/// several add up. One *with gaps* follows the vacant cells too. The other men then fill the rest
/// of the board, each able to move as any of them, and their moves count as well.
class Pattern {
public:
    /// The number of entries for so many men and gaps.
    static double sizeFor(const Crowd& crowd, int tokens);

    Pattern(const Crowd& crowd, const std::vector<int>& kinds, bool hasGaps);

    /// Takes note of the crowd's position. The next two are unset where there is no way to the
    /// goal.
    void update();
    std::optional<int> now() const { return entry(index_); }
    std::optional<int> after(int man, int to) const;

private:
    static constexpr std::uint8_t unsolvable = 255;

    std::optional<int> entry(int index) const {
        return moves_[index] == unsolvable ? std::nullopt : std::optional<int>(moves_[index]);
    }
    int shift(int token, int from, int to) const {
        return (places_[to] - places_[from]) * weights_[token];
    }
    bool isGap(int token) const { return token >= std::ssize(men_); }

    void seedGoals(int token, int index, std::pmr::vector<int>& queue);
    bool meetsGoals() const;
    void record(int index, std::uint8_t moves);
    template <typename Visit> void forEachNeighbour(int index, const Visit& visit);

    const Crowd* crowd_;
    /// The tokens are these men, and then the gaps. Their places are the digits of an index.
    std::vector<int> men_;
    std::vector<int> weights_;
    std::vector<int> tokenOfMan_;
    /// The tokens that are of the same kind as the next one.
    std::vector<int> likeNext_;
    Gait othersGait_;
    /// Each cell's number on the floor.
    std::vector<int> places_;
    std::pmr::vector<std::uint8_t> moves_;

    int index_ = 0;
    std::vector<int> tokenCells_;
    /// The token on each cell, while the table is built.
    std::vector<int> tokenOn_;
};

} // namespace caracole::swapping
