#pragma once

#include "solver/format/loose/layout/layout.h"
#include "solver/format/reading.h"

#include <optional>
#include <span>

/// A grid in which only some squares have their step number.
namespace caracole::loose {

struct Step {
    int number = 0;
    Square square;

    friend auto operator<=>(const Step&, const Step&) = default;
};

/// `steps` are in order, and `first` is a square that a piece's sign marks. `board` has the holes
/// that are beyond doubt. Gives nothing for what looks like a whole numbering with a slip in it.
std::optional<Reading> readClueGrid(const Layout& layout, Board board, std::span<const Step> steps,
                                    std::optional<Square> first, const Hints& hints,
                                    Interpretation& how);

} // namespace caracole::loose
