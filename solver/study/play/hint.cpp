#include "solver/study/play/hint.h"

#include <algorithm>

namespace caracole {
namespace {

std::optional<Message> whichPiece(const Solution& finish, const Attempt& attempt) {
    const Board& board = attempt.game().board();
    const auto next = finish.moves.begin() + attempt.step();
    if (!finish.first) {
        return phrase("Coach", "Move the piece on %1.")
            .arg(board.name(next->from))
            .about({next->from});
    }
    const auto capture = std::find_if(next, finish.moves.end(), [&](Move move) {
        return attempt.game().men().is(board.at(move.to), Role::Prey);
    });
    if (capture == finish.moves.end()) {
        return std::nullopt;
    }
    return phrase("Coach", "Take the piece on %1 next.")
        .arg(board.name(capture->to))
        .about({capture->to});
}

} // namespace

std::vector<Hint> hintsAlong(const Solution& finish, const Attempt& attempt) {
    const Board& board = attempt.game().board();
    std::vector<Hint> hints;
    if (attempt.step() == beforeFirstSquare) {
        hints.push_back({Hint::Grade::Move, phrase("Coach", "Start on %1.")
                                                .arg(board.name(*finish.first))
                                                .about({*finish.first})});
    } else if (attempt.step() < std::ssize(finish.moves)) {
        if (std::optional<Message> text = whichPiece(finish, attempt)) {
            hints.push_back({Hint::Grade::Piece, std::move(*text)});
        }
        const Move next = finish.moves[attempt.step()];
        hints.push_back({Hint::Grade::Move,
                         phrase("Coach", "Move from %1 to %2.")
                             .arg(board.name(next.from))
                             .arg(board.name(next.to))
                             .about({next.to}),
                         next});
    }
    hints.push_back({Hint::Grade::Rest, {}});
    return hints;
}

Message howItMoves(Piece piece) {
    if (piece.slides()) {
        return phrase("Piece",
                      "It slides in a straight line, until a hole or another piece is in the way.");
    }
    if (piece.kind() == Piece::Kind::King) {
        return phrase("Piece", "It takes one step in any of eight directions.");
    }
    return phrase("Piece", "It leaps %1 one way and %2 the other, over pieces and holes alike.")
        .arg(piece.leap().columns)
        .arg(piece.leap().rows);
}

Message explainRefusal(const Message& objection, Move move, const Man& man) {
    if (man.rays.slides() || man.rays.stepTowards(move.from, move.to)) {
        return objection;
    }
    return phrase("Player", "%1 %2")
        .arg(objection)
        .arg(howItMoves(man.piece()))
        .about(objection.squares());
}

Message whyStuck(const Attempt& attempt, Square from) {
    const auto game = attempt.game().clone();
    std::vector<Message> objections;
    game->manOn(from).rays.walk(from, [&](Square to) {
        if (game->board().exists(to) && game->board().at(to) == letter::empty) {
            objections.push_back(game->play({from, to}).value_or(Message()));
        }
        return false; // the first square of each ray tells enough
    });
    const auto isLikeFirst = [&](const Message& why) {
        return why.english() == objections.front().english();
    };
    if (!objections.empty() && std::all_of(objections.begin(), objections.end(), isLikeFirst)) {
        return objections.front();
    }
    return phrase("Player", "The piece on %1 has no legal move.")
        .arg(game->board().name(from))
        .about({from});
}

} // namespace caracole
