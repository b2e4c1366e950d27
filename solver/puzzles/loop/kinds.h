#pragma once

#include "solver/model/message.h"
#include "solver/puzzles/loop/patch.h"

#include <array>

namespace caracole::loop {

/// How many squares a region has of each kind, that is, of each `kindOf`.
using Kinds = std::array<int, 4>;

/// Whether a square's row is odd, and whether its column is.
inline int kindOf(Square square) {
    return square.row % 2 * 2 + square.column % 2;
}

/// A limit on every loop in a region, from the counts of its kinds alone.
class KindBound {
public:
    KindBound(const Kinds& kinds, const Rectangle& box);

    int length() const { return length_; }
    Message reason() const;
    /// Whether the reason speaks of this square of the region.
    bool concerns(Square square) const;

private:
    enum class Argument { RarestKind, OddCount, FullRows, FullColumns };

    Rectangle box_;
    int rarestKind_;
    int length_;
    Argument argument_ = Argument::RarestKind;
};

} // namespace caracole::loop
