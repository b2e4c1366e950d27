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

} // namespace caracole
