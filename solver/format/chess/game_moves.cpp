#include "solver/format/chess/game_moves.h"

#include "solver/format/genre.h"
#include "solver/format/moves/move_list.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

bool namesTwoSquares(std::string_view move) {
    const std::size_t rank = move.find_first_of("123456789");
    return rank != std::string_view::npos && rank > 0 && ascii::isLower(move[rank - 1]) &&
           move.find_first_of("abcdefghijklmnopqrstuvwxyz", rank) != std::string_view::npos;
}

/// People also write two moves of one piece under a number. The other side may lack such a piece.
bool isOtherSides(const Movetext& moves, std::string_view placement) {
    const std::string_view reply = moves.reply();
    const char piece = namesItsPiece(reply)                 ? reply[0]
                       : reply[0] == 'O' || reply[0] == '0' ? 'K'
                                                            : 'P';
    const char symbol = moves.sides().front() == Side::White ? ascii::toLower(piece) : piece;
    return !ascii::isLetter(piece) || placement.find(symbol) != std::string_view::npos;
}

} // namespace

void readGameMoves(const Movetext& moves, std::string_view placement, Reading& reading,
                   Interpretation& how) {
    const Genre genre = genreOf(reading.puzzle.type);
    const bool hasReply =
        !moves.reply().empty() && genre != Genre::Exchange && genre != Genre::Clearing;
    const auto keepPositionAlone = [&](Message why) {
        reading.forgetMoves();
        how.remarks.push_back(std::move(why));
    };
    const Message isGame =
        phrase("Import", "Both sides move in this game, so only its position was read.");
    if (hasReply && !namesTwoSquares(moves.reply()) && isOtherSides(moves, placement)) {
        keepPositionAlone(isGame);
        return;
    }
    try {
        readMoveList(moves, reading);
    } catch (const InputError& error) {
        keepPositionAlone(hasReply ? isGame : skippedMoves(error));
        return;
    }
    if (hasReply && reading.illegalMove && namesTwoSquares(moves.reply())) {
        keepPositionAlone(isGame);
    } else {
        how.remarks.push_back(
            phrase("Import", "The moves after the position were read as a solution."));
    }
}

Message skippedMoves(const InputError& why) {
    return phrase("Import", "The moves after the position were skipped. %1").arg(why.cause());
}

} // namespace caracole
