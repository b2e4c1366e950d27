#pragma once

#include "solver/puzzles/capture/legs.h"

#include <cstdint>
#include <memory_resource>
#include <vector>

namespace caracole::capture {

/// One bit for each pawn.
using PawnSet = std::uint64_t;

inline PawnSet everyPawn(const Field& field) {
    return (PawnSet{1} << field.pawnCount()) - 1;
}

/// For every set of pawns and every stop, the fewest moves that take the set from there and then
/// finish: the dynamic programme of Bellman, Held and Karp. It is exact wherever the legs are.
class SubsetTable {
public:
    SubsetTable(const Field& field, const Legs& legs, SearchContext& context);

    /// `from` is the start, or a pawn that is not among those `left`.
    int movesLeft(int from, PawnSet left) const { return moves_[left * stride() + from]; }
    int fewestMoves() const { return movesLeft(pawnCount_, all_); }
    std::vector<int> bestOrder() const;

private:
    std::size_t stride() const { return pawnCount_ + 1; }
    int movesVia(int next, PawnSet left) const {
        return movesLeft(next, left ^ (PawnSet{1} << next));
    }

    const Legs* legs_;
    int pawnCount_;
    PawnSet all_;
    std::pmr::vector<int> moves_;
};

} // namespace caracole::capture
