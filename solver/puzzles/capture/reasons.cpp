#include "solver/puzzles/capture/reasons.h"

#include <utility>

namespace caracole::capture::reason {
namespace {

bool keepsItsColour(const Piece& piece) {
    return piece.kind() == Piece::Kind::Bishop ||
           (piece.kind() == Piece::Kind::Leaper && !piece.changesColour());
}

Message whyOutOfReach(const Field& field, Square pawn) {
    const Board& board = field.position().board;
    const bool isOnOtherColour = board.isDark(pawn) != board.isDark(field.squareOf(field.start()));
    Message text = isOnOtherColour && keepsItsColour(field.piece())
                       ? phrase("Capture", "The pawn on %1 is out of reach: your piece never "
                                           "leaves the squares of its own colour.")
                       : phrase("Capture", "The pawn on %1 is out of reach: no moves lead there.");
    return std::move(text).arg(board.name(pawn));
}

} // namespace

Message outOfReach(const Field& field, std::vector<Square> pawns) {
    Message text = whyOutOfReach(field, pawns.front());
    if (const int others = static_cast<int>(pawns.size()) - 1; others > 0) {
        text = pluralPhrase("Capture", "%1 Your piece cannot reach %n more pawn(s) either.")
                   .arg(std::move(text))
                   .count(others);
    }
    return std::move(text).about(std::move(pawns));
}

Message onePawnAMove(const Field& field) {
    return field.isClosed()
               ? phrase("Capture", "A move takes one pawn at most, and the last move must go back "
                                   "to the start.")
               : phrase("Capture", "A move takes one pawn at most.");
}

Message wayHome() {
    return phrase("Capture", "No pawn is left, and no way back to the start is shorter.");
}

Message everyOrder() {
    return phrase("Capture", "A search through every order of taking the pawns, each by its "
                             "shortest way, found no shorter route.");
}

Message linearProgram() {
    return phrase("Capture", "A search ruled out every shorter order of taking the pawns, many at "
                             "a time, with the help of linear programming.");
}

} // namespace caracole::capture::reason
