#include "solver/study/play/hint.h"

#include <algorithm>
#include <array>

namespace caracole {
namespace {

std::optional<Message> whichPiece(const Solution& finish, const Attempt& attempt) {
    const Board& board = attempt.game().board();
    const auto next = finish.moves.begin() + attempt.step();
    if (!finish.first) {
        return phrase("Coach", "%1 moves next.")
            .arg(attempt.game().manOn(next->from).on(board.name(next->from)))
            .about({next->from});
    }
    if (const auto clue = attempt.nextClue()) {
        return phrase("Coach", "Head for number %1 on %2.")
            .arg(clue->second)
            .arg(board.name(clue->first))
            .about({clue->first});
    }
    const auto isPrey = [&](char cell) { return attempt.game().men().is(cell, Role::Prey); };
    const auto capture = std::find_if(next, finish.moves.end(),
                                      [&](Move move) { return isPrey(board.at(move.to)); });
    // The only target is no news.
    if (capture == finish.moves.end() || std::ranges::count_if(board.letters(), isPrey) == 1) {
        return std::nullopt;
    }
    const Man& prey = attempt.game().manOn(capture->to);
    const std::string name = board.name(capture->to);
    return (prey.isStar() ? phrase("Coach", "Head for the star on %1.").arg(name)
                          : phrase("Coach", "%1 is the next to take.").arg(prey.on(name)))
        .about({capture->to});
}

Message howPartMoves(const Piece& part) {
    switch (part.kind()) {
    case Piece::Kind::Queen:
        return phrase("Piece", "It goes as far as it likes in any straight line, but cannot jump.");
    case Piece::Kind::Rook:
        return phrase("Piece", "It goes as far as it likes up, down or sideways, but cannot jump.");
    case Piece::Kind::Bishop:
        return phrase("Piece", "It goes as far as it likes along a diagonal, but cannot jump.");
    case Piece::Kind::King:
        return phrase("Piece", "It takes one step in any direction.");
    case Piece::Kind::Pawn:
        return phrase("Piece", "It attacks one square diagonally forward: White up the board, and "
                               "Black down.");
    default:
        if (part == Piece()) {
            return phrase("Piece", "It jumps in an L: two squares one way, then one to the side.");
        }
        if (part == Piece::leaper(0, 1)) {
            return phrase("Piece", "It takes one step up, down or sideways.");
        }
        return phrase("Piece", "It jumps %1 one way and %2 to the side, over anything in between.")
            .arg(part.leap().columns)
            .arg(part.leap().rows);
    }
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

Message howItMoves(const Piece& piece) {
    if (piece.kind() != Piece::Kind::Compound) {
        return howPartMoves(piece);
    }
    Message text = phrase("Piece", "It chooses one of these ways for each move.");
    for (const Piece& part : piece.parts()) {
        text = followedBy(std::move(text), howPartMoves(part));
    }
    return text;
}

Message explainRefusal(const Message& objection, Move move, const Man& man) {
    if (man.rays.stepTowards(move.from, move.to)) {
        return objection;
    }
    // A sentence for each of many parts would bury the objection.
    constexpr std::size_t mostParts = 2;
    const Piece& piece = man.piece();
    return followedBy(objection, piece.parts().size() <= mostParts
                                     ? howItMoves(piece)
                                     : phrase("Player", "It moves as: %1.").arg(piece.label()))
        .about(objection.squares());
}

std::optional<Move> threatBehind(const Message& objection, Move move, const Game& game) {
    if (!game.board().exists(move.to) ||
        !game.manOn(move.from).rays.stepTowards(move.from, move.to)) {
        return std::nullopt;
    }
    const std::optional<Move> threat = game.threatAfter(move);
    return threat && std::ranges::is_permutation(objection.squares(),
                                                 std::array{threat->from, threat->to})
               ? threat
               : std::nullopt;
}

Message whyStuck(const Attempt& attempt, Square from) {
    const auto game = attempt.game().clone();
    const Board& board = game->board();
    std::vector<Message> ofSteps;
    std::vector<Message> ofCaptures;
    bool isEveryWayGuarded = true;
    game->manOn(from).rays.walk(from, [&](Square to) {
        if (!board.exists(to)) {
            return false;
        }
        const bool isEmpty = board.at(to) == letter::empty;
        const Message why = game->play({from, to}).value();
        const bool isThreat = threatBehind(why, {from, to}, *game).has_value();
        isEveryWayGuarded = isEveryWayGuarded && (isThreat || !isEmpty);
        // That a square is occupied tells nothing, but why its man may not be taken does.
        if (isEmpty || isThreat) {
            ofSteps.push_back(why);
        } else if (why.squares() != std::vector{to}) {
            ofCaptures.push_back(why);
        }
        return isEmpty;
    });
    const std::vector<Message>& objections = ofCaptures.empty() ? ofSteps : ofCaptures;
    const auto isLikeFirst = [&](const Message& why) {
        return why.english() == objections.front().english();
    };
    if (!objections.empty() && std::ranges::all_of(objections, isLikeFirst)) {
        return objections.front();
    }
    return (isEveryWayGuarded && !ofSteps.empty() ? phrase("Player", "%1 has no safe move.")
                                                  : phrase("Player", "%1 has no legal move."))
        .arg(game->manOn(from).on(board.name(from)))
        .about({from});
}

} // namespace caracole
