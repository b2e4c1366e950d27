#pragma once

#include "solver/format/layout/layout.h"

/// The readers of text that does not describe itself only propose. Here it is decided what stands.
namespace caracole::loose {

/// Picks the likeliest layout, and makes its grids rectangles of one size. It is a doubt if another
/// is as likely, or if it leaves out what could be part of a board. Throws `InputError` if it is
/// malformed.
Layout decideLayout(const Sheet& sheet, std::vector<Layout> proposals, const Hints& hints,
                    Interpretation& how);

/// Doubts any guessed puzzle that leaves nothing to do. Then it throws the first `Doubt`, unless a
/// user will look at it.
void admit(std::vector<Reading>& readings, const Hints& hints);

} // namespace caracole::loose
