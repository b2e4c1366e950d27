#include "solver/puzzles/capture/reasons.h"

#include <algorithm>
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
                       ? phrase("Capture", "%1 is out of reach: your piece never leaves the "
                                           "squares of its own colour.")
                       : phrase("Capture", "%1 is out of reach: no moves lead there.");
    return std::move(text).arg(field.manOn(pawn).on(board.name(pawn)));
}

std::vector<Square> targetsOf(const Field& field) {
    std::vector<Square> targets;
    targets.reserve(field.pawnCount());
    for (int stop = 0; stop < field.pawnCount(); ++stop) {
        targets.push_back(field.squareOf(stop));
    }
    return targets;
}

/// Otherwise a reason must speak of men and stars.
bool hasOnlyPawns(const Field& field) {
    return std::ranges::all_of(
        targetsOf(field), [&](Square square) { return field.manOn(square).is(Piece::Kind::Pawn); });
}

} // namespace

Message outOfReach(const Field& field, std::vector<Square> pawns) {
    Message text = whyOutOfReach(field, pawns.front());
    if (const int others = static_cast<int>(pawns.size()) - 1; others > 0) {
        text =
            (hasOnlyPawns(field)
                 ? pluralPhrase("Capture", "%1 Your piece cannot reach %n more pawn(s) either.")
                 : pluralPhrase("Capture", "%1 Your piece cannot reach %n more target(s) either."))
                .arg(std::move(text))
                .count(others);
    }
    return std::move(text).about(std::move(pawns));
}

Message oneTargetAMove(int targets) {
    return pluralPhrase("Capture", "A move takes one piece or star at most, so it needs at least "
                                   "%n move(s).")
        .count(targets);
}

Message onePawnAMove(const Field& field) {
    Message text = oneTargetAMove(field.pawnCount());
    if (hasOnlyPawns(field)) {
        text = field.isClosed()
                   ? pluralPhrase("Capture", "A move takes one pawn at most, so %n pawn(s) and the "
                                             "way back cannot be done in fewer moves.")
                   : pluralPhrase("Capture", "A move takes one pawn at most, so %n pawn(s) cannot "
                                             "be taken in fewer moves.");
    } else if (field.isClosed()) {
        text =
            pluralPhrase("Capture", "A move takes one piece or star at most, so %n target(s) and "
                                    "the way back cannot be done in fewer moves.");
    }
    return std::move(text).count(field.pawnCount()).about(targetsOf(field));
}

Message wayHome() {
    return phrase("Capture", "Nothing is left to take, and no way back to the start is shorter.");
}

Message everyOrder(const Field& field, int bound) {
    const bool saysPawns = hasOnlyPawns(field);
    if (field.pawnCount() == 1) {
        return (saysPawns ? phrase("Capture",
                                   "An exhaustive search finds no shorter way to the pawn on %1.")
                          : phrase("Capture", "An exhaustive search finds no shorter way to %1."))
            .arg(field.position().board.name(field.squareOf(0)))
            .about({field.squareOf(0)});
    }
    return (saysPawns ? phrase("Capture", "An exhaustive search through every order of taking the "
                                          "pawns proves that %1 is too few.")
                      : phrase("Capture", "An exhaustive search through every order of the "
                                          "targets proves that %1 is too few."))
        .arg(bound - 1);
}

Message linearProgram(const Field& field, int bound) {
    return (hasOnlyPawns(field)
                ? phrase("Capture",
                         "An exhaustive search, in which linear programming rules out "
                         "many orders of the pawns at a time, proves that %1 is too few.")
                : phrase("Capture",
                         "An exhaustive search, in which linear programming rules out "
                         "many orders of the targets at a time, proves that %1 is too few."))
        .arg(bound - 1);
}

} // namespace caracole::capture::reason
