#pragma once

#include "solver/format/lines.h"
#include "solver/format/reading.h"

/// Moves whose squares are pairs of numbers, as programs print them.
namespace caracole {

/// Bare rows of numbers could be a grid. Unless moves are expected, they count only if legal.
enum class Expecting { Moves, Anything };

/// Reads such moves as `readMoveList` does, by the convention that suits the puzzle, and names that
/// in a remark. Returns false, and changes nothing, for other text. Throws `Doubt` if conventions
/// suit equally well and achieve different things.
bool readCoordinates(const LineReader& lines, Expecting expecting, Reading& reading,
                     Interpretation& how);

/// For such moves without a puzzle: the tour or loop whose board they cover, if there is one.
std::optional<Reading> readCoordinatesAlone(const LineReader& lines, const Hints& hints,
                                            Interpretation& how);

} // namespace caracole
