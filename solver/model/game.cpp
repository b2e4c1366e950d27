#include "solver/model/game.h"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <utility>

namespace caracole {

Game::Game(Board board, Men men, Ledger ledger)
    : board_(std::move(board)), men_(std::move(men)), ledger_(ledger) {}

std::optional<Message> Game::startOn(Square first) {
    if (men_.walker() != nullptr && hasMoverOn(first)) {
        return std::nullopt;
    }
    if (men_.walker() == nullptr) {
        return phrase("Game", "Several pieces can move, so each move needs both its squares, as "
                              "in b1-c3.");
    }
    return phrase("Game", "The route must begin where the piece stands, not on %1.")
        .arg(board_.name(first));
}

std::optional<Message> Game::play(Move move) {
    if (auto why = whyIllegal(move)) {
        return why;
    }
    make(move);
    return std::nullopt;
}

Change Game::make(Move move) {
    assert(!whyIllegal(move));
    const Ledger before = ledger_;
    record(move, ledger_);
    return {move, board_.move(move.from, move.to), before};
}

void Game::takeBack(const Change& change) {
    assert(board_.at(change.move.from) == letter::empty && hasMoverOn(change.move.to));
    board_.moveBack(change.move.from, change.move.to, change.taken);
    ledger_ = change.before;
    forget(change.move);
}

void Game::describeState(std::vector<std::uint64_t>& words) const {
    const std::string_view letters = board_.letters();
    const std::size_t first = words.size();
    words.resize(first + (letters.size() + sizeof(std::uint64_t) - 1) / sizeof(std::uint64_t));
    std::memcpy(&words[first], letters.data(), letters.size());
    words.push_back(static_cast<std::uint64_t>(ledger_.memory));
}

void Game::enter(Square first, Ledger ledger) {
    board_.set(first, men_.walker()->symbol);
    ledger_ = ledger;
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
        if (!men_.is(letters[index], Role::Mover)) {
            continue;
        }
        const Square from = board_.square(index);
        const auto first = std::ssize(moves);
        manOn(from).rays.walk(from, [&](Square to) {
            if (board_.exists(to) && !men_.is(board_.at(to), Role::Obstacle) &&
                !objection({from, to})) {
                moves.push_back({from, to});
            }
            return board_.contains(to) && board_.at(to) == letter::empty;
        });
        if (!manOn(from).piece().isUniform()) { // a leap and a slide may end on the same square
            std::sort(moves.begin() + first, moves.end());
            moves.erase(std::unique(moves.begin() + first, moves.end()), moves.end());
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

std::optional<Message> Game::whyBlocked(Square square) const {
    if (!men_.is(board_.at(square), Role::Obstacle)) {
        return std::nullopt;
    }
    if (manOn(square).fights()) {
        return occupied(square);
    }
    return phrase("Game", "%1 is blocked: only pawns may be taken.")
        .arg(board_.name(square))
        .about({square});
}

Message Game::occupied(Square square) const {
    return phrase("Game", "%1 is occupied.").arg(board_.name(square)).about({square});
}

Message Game::threatened(Move threat, const Man& attacker) const {
    return phrase("Game", "%1 would attack the piece on %2.")
        .arg(attacker.on(board_.name(threat.from)))
        .arg(board_.name(threat.to))
        .about({threat.from, threat.to});
}

std::optional<Message> Game::whyIllegal(Move move) const {
    for (const Square square : {move.from, move.to}) {
        if (auto why = whyMissing(square)) {
            return why;
        }
    }
    if (const Man* man = men_.find(board_.at(move.from));
        man != nullptr && man->role != Role::Mover && man->fights()) {
        return phrase("Game", "%1 stands still in this puzzle.")
            .arg(man->on(board_.name(move.from)))
            .about({move.from});
    }
    if (!hasMoverOn(move.from)) {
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
    if (auto why = whyBlocked(move.to)) {
        return why;
    }
    return objection(move);
}

bool Game::canReach(Move move) const {
    const std::optional<Offset> step = manOn(move.from).rays.stepTowards(move.from, move.to);
    if (!step) {
        return false;
    }
    for (Square passed = move.from + *step; passed != move.to; passed = passed + *step) {
        if (board_.at(passed) != letter::empty) {
            return false;
        }
    }
    return true;
}

} // namespace caracole
