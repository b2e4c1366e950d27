#pragma once

#include "solver/format/loose/layout/layout.h"

/// The readers of text that does not describe itself only propose. Here it is decided what stands.
namespace caracole::loose {

/// Picks the likeliest layout, and makes its grids rectangles. It is a doubt if another
/// is as likely, or if it leaves out what could be part of a board. Throws `InputError` if it is
/// malformed.
Layout decideLayout(const Sheet& sheet, std::vector<Layout> proposals, const Hints& hints,
                    Interpretation& how);

/// Holds the puzzle against the words around its grid. It is a doubt if they pose another one.
void accountForProse(const Sheet& sheet, const Layout& layout, const Puzzle& puzzle,
                     const Hints& hints, Interpretation& how);

/// Throws `InputError` unless the grids could be positions on one board.
void requireOneSize(const Layout& layout);

/// Doubts any guessed puzzle that leaves nothing to do. Then it throws the first `Doubt`, unless a
/// user will look at it.
void admit(std::vector<Reading>& readings, const Hints& hints);

/// For more grids than a start and its goal, unless they are a series.
inline Message thirdGrid() {
    return phrase("Import", "A third grid begins here. Give one board, or a start and a goal.");
}

// The steps of `decideLayout`.

/// Gives every row the same width, where the gaps can be accounted for. Throws `InputError` if
/// they cannot.
void accountForGaps(Rows& grid, Ruling ruling, const Hints& hints, Interpretation& how);

/// Holds the grids against all the rows of the text. What they leave out must be no part of a
/// board, and is named in a remark. What they take in must be one for certain.
void accountForText(const Sheet& sheet, const Layout& layout, const Hints& hints,
                    Interpretation& how);

} // namespace caracole::loose
