#include "solver/puzzles/loop/strips.h"

#include <algorithm>

namespace caracole::loop {
namespace {

int quotientRoundedUp(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
}

/// The shapes that need no sides but these.
constexpr std::array<std::uint8_t, 16> shapesWithin = [] {
    std::array<std::uint8_t, 16> shapes{};
    for (unsigned open = 0; open < shapes.size(); ++open) {
        for (int shape = 0; shape < shapeCount; ++shape) {
            shapes[open] |= (sidesOfShape[shape] & ~open) == 0 ? 1 << shape : 0;
        }
    }
    return shapes;
}();

} // namespace

Strips::Strips(const Patch& patch, int colour, int width, SearchContext& context)
    : patch_(patch), colour_(colour), count_(quotientRoundedUp(patch.columns() - 1, width - 1)),
      automaton_(width, context), prices_(patch.rows() * (count_ - 1), context.memory()) {}

unsigned Strips::shapesOn(Square square) const {
    constexpr unsigned passingBy = 1 << Missed | 1 << Declined;
    const Cell cell = square.column < patch_.columns() ? patch_[square] : Cell();
    return shapesWithin[cell.open] & ~(cell.isRequired ? passingBy : 0);
}

} // namespace caracole::loop
