#pragma once

#include "solver/model/message.h"

#include <array>

namespace caracole::loop {

/// How many squares a region has of each kind, that is, of each `kindOf`.
using Kinds = std::array<int, 4>;

/// Whether a square's row is odd, and whether its column is.
inline int kindOf(Square square) {
    return square.row % 2 * 2 + square.column % 2;
}

/// A limit on every loop in a region, from counting alone.
class CountingBound {
public:
    /// For a region that fits into a rectangle of this size.
    CountingBound(const Kinds& kinds, int rows, int columns);

    int length() const { return length_; }
    int rarestKind() const { return rarestKind_; }
    Message reason() const;

private:
    enum class Argument { RarestKind, OddCount, FullRows, FullColumns };

    int rarestKind_;
    int length_;
    Argument argument_ = Argument::RarestKind;
};

} // namespace caracole::loop
