#include "solver/model/game.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace caracole {

Game::Game(Board board, Piece piece)
    : board_(std::move(board)), slides_(piece.slides()), steps_(piece.steps()) {}

std::optional<Message> Game::startOn(Square first) {
    if (board_.contains(first) && board_.at(first) == letter::runner) {
        return std::nullopt;
    }
    return phrase("Game", "The route must begin where the piece stands, not on %1.")
        .arg(board_.name(first));
}

std::optional<Message> Game::play(Move move) {
    if (auto why = whyIllegal(move)) {
        return why;
    }
    record(move);
    board_.set(move.to, board_.at(move.from));
    board_.set(move.from, letter::empty);
    return std::nullopt;
}

std::optional<Foul> Game::replay(const Solution& solution) {
    if (auto why = solution.first ? startOn(*solution.first) : std::nullopt) {
        return Foul{0, std::move(*why)};
    }
    int played = 0;
    for (const Move move : solution.moves) {
        if (auto why = play(move)) {
            return Foul{played + 1, std::move(*why)};
        }
        ++played;
    }
    return std::nullopt;
}

std::vector<Move> Game::legalMoves() const {
    std::vector<Move> moves;
    const std::string_view letters = board_.letters();
    for (int index = 0; index < board_.area(); ++index) {
        if (!isMovable(letters[index])) {
            continue;
        }
        const Square from = board_.square(index);
        for (const Square to : reach(from, [&](Square square) { return board_.at(square); })) {
            if (!objection({from, to})) {
                moves.push_back({from, to});
            }
        }
    }
    return moves;
}

std::optional<Message> Game::whyMissing(Square square) const {
    if (!board_.contains(square)) {
        return phrase("Game", "%1 is off the board.").arg(board_.name(square));
    }
    if (board_.at(square) == letter::hole) {
        return phrase("Game", "%1 is a hole.").arg(board_.name(square)).about({square});
    }
    return std::nullopt;
}

std::vector<Square> Game::reach(Square from, const std::function<char(Square)>& contentOf) const {
    std::vector<Square> squares;
    for (const Offset step : steps_) {
        for (Square to = from + step; board_.exists(to); to = to + step) {
            squares.push_back(to);
            if (!slides_ || contentOf(to) != letter::empty) {
                break;
            }
        }
    }
    return squares;
}

std::optional<Message> Game::whyIllegal(Move move) const {
    for (const Square square : {move.from, move.to}) {
        if (auto why = whyMissing(square)) {
            return why;
        }
    }
    if (!isMovable(board_.at(move.from))) {
        return phrase("Game", "There is no piece to move on %1.")
            .arg(board_.name(move.from))
            .about({move.from});
    }
    if (!canReach(move)) {
        return phrase("Game", "The piece cannot get from %1 to %2 in one move.")
            .arg(board_.name(move.from))
            .arg(board_.name(move.to))
            .about({move.from, move.to});
    }
    return objection(move);
}

bool Game::canReach(Move move) const {
    const Offset whole = move.to - move.from;
    const int stepCount =
        slides_ ? std::max({std::abs(whole.rows), std::abs(whole.columns), 1}) : 1;
    const Offset step{whole.rows / stepCount, whole.columns / stepCount};
    if (Offset{step.rows * stepCount, step.columns * stepCount} != whole ||
        std::find(steps_.begin(), steps_.end(), step) == steps_.end()) {
        return false;
    }
    for (Square passed = move.from + step; passed != move.to; passed = passed + step) {
        if (board_.at(passed) != letter::empty) {
            return false;
        }
    }
    return true;
}

} // namespace caracole
