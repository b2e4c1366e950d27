#pragma once

#include "solver/puzzles/capture/legs.h"

#include <cstdint>
#include <memory_resource>
#include <vector>

namespace caracole::capture {

/// For every set of pawns and every stop, the fewest moves that take the set from there and then
/// finish: the dynamic programme of Bellman, Held and Karp. It is exact wherever the legs are.
class SubsetTable {
public:
    /// One bit for each pawn.
    using Pawns = std::uint32_t;

    SubsetTable(const Field& field, const Legs& legs, SearchContext& context);

    /// `from` is the start, or a pawn that is not among those `left`.
    int movesLeft(int from, Pawns left) const { return moves_[left * stride() + from]; }
    int fewestMoves() const { return movesLeft(pawnCount_, everyPawn()); }
    std::vector<int> bestOrder() const;

private:
    std::size_t stride() const { return pawnCount_ + 1; }
    Pawns everyPawn() const { return (Pawns{1} << pawnCount_) - 1; }
    int movesVia(int next, Pawns left) const { return movesLeft(next, left ^ (Pawns{1} << next)); }

    const Legs* legs_;
    int pawnCount_;
    std::pmr::vector<int> moves_;
};

} // namespace caracole::capture
