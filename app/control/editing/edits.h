#pragma once

#include "solver/model/message.h"
#include "solver/model/option.h"
#include "solver/model/puzzle.h"
#include "solver/model/symmetry.h"

#include <optional>
#include <span>
#include <string>

/// Changes that keep a puzzle well-formed, so that whatever is saved can be opened.
namespace caracole {

/// Which grid the brushes paint. Holes always go on both.
enum class Layer { Start, Goal };

/// Paints the squares that lie on the board. Returns the reason if a limit kept it from all.
std::optional<Message> paint(Puzzle& puzzle, Layer layer, std::span<const Square> squares,
                             char content);

/// Paints their images too. Every second image gets `twin`, and the first to reach a square keeps
/// it.
std::optional<Message> paintMirrored(Puzzle& puzzle, Layer layer, std::span<const Square> squares,
                                     Symmetry symmetry, char content, char twin);

/// Makes holes of these squares, with all that is on them, and squares of these holes.
void invertHoles(Puzzle& puzzle, std::span<const Square> squares);

/// Numbers a square, or takes its number away. A hole becomes a square.
void setClue(Puzzle& puzzle, Square square, std::optional<int> number);

/// The smallest number that neither a clue nor the first square has.
int firstFreeClue(const Puzzle& puzzle);

/// Numbers the squares that a stroke passes, as far as each is one move from the last that it
/// numbered. It counts on from a clue on its first square. Going back takes a number off again.
void numberAlong(Puzzle& puzzle, std::span<const Square> squares);

/// Moves a piece, or else a mark, replacing what is there. It stays put if `to` is a hole or off
/// the board. If each of its images holds the same piece and has a square to go to, they move too.
void movePiece(Puzzle& puzzle, Layer layer, Square from, Square to,
               Symmetry symmetry = Symmetry::None);

/// Keeps the board's shape, and the options that the new type has too. Chessmen stay where both
/// types take them. The usual men go, since they mean something else in another type: a capture's
/// knight would pin a loop's first square.
void changeType(Puzzle& puzzle, const std::string& type);

/// A goal that becomes partial before it was painted starts empty, and if it is still empty it goes
/// again with the rule.
void changeRule(Puzzle& puzzle, const Option& option, const std::string& value);

/// Drops a painted goal that is the one the start implies anyway.
void dropRedundantGoal(Puzzle& puzzle);

/// Takes off the men, the marks, the clues and the painted goal, and keeps the holes.
void clearPieces(Puzzle& puzzle);

} // namespace caracole
