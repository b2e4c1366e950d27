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
    Message text =
        field.isClosed()
            ? pluralPhrase("Capture", "A move takes one pawn at most, so %n pawn(s) and the way "
                                      "back cannot be done in fewer moves.")
            : pluralPhrase("Capture", "A move takes one pawn at most, so %n pawn(s) cannot be "
                                      "taken in fewer moves.");
    std::vector<Square> pawns;
    pawns.reserve(field.pawnCount());
    for (int stop = 0; stop < field.pawnCount(); ++stop) {
        pawns.push_back(field.squareOf(stop));
    }
    return std::move(text).count(field.pawnCount()).about(std::move(pawns));
}

Message wayHome() {
    return phrase("Capture", "No pawn is left, and no way back to the start is shorter.");
}

Message everyOrder(const Field& field, int bound) {
    if (field.pawnCount() == 1) {
        return phrase("Capture", "An exhaustive search finds no shorter way to the pawn on %1.")
            .arg(field.position().board.name(field.squareOf(0)))
            .about({field.squareOf(0)});
    }
    return phrase("Capture", "An exhaustive search through every order of taking the pawns proves "
                             "that %1 is too few.")
        .arg(bound - 1);
}

Message linearProgram(int bound) {
    return phrase("Capture", "An exhaustive search, in which linear programming rules out many "
                             "orders of the pawns at a time, proves that %1 is too few.")
        .arg(bound - 1);
}

} // namespace caracole::capture::reason
