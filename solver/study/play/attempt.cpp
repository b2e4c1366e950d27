#include "solver/study/play/attempt.h"

#include "solver/puzzles/registry.h"

namespace caracole {

Solution beginningOf(const Solution& line, int step) {
    if (step == beforeFirstSquare) {
        return {};
    }
    return {line.first, {line.moves.begin(), line.moves.begin() + step}};
}

Attempt::Attempt(const Puzzle& puzzle)
    : type_(typeOf(puzzle).description()), start_(typeOf(puzzle).newGame(puzzle)) {
    replay({});
}

int Attempt::step() const {
    const bool needsFirstSquare = type_.notation != Notation::Moves && !played_.first;
    return needsFirstSquare ? beforeFirstSquare : static_cast<int>(played_.moves.size());
}

bool Attempt::isOver() const {
    if (step() == beforeFirstSquare) {
        return false;
    }
    return (type_.objective == Objective::Fewest && game_->isSolved()) || legalMoves().empty();
}

const std::vector<Move>& Attempt::legalMoves() const {
    if (!legalMoves_) {
        legalMoves_ = game_->legalMoves();
    }
    return *legalMoves_;
}

std::optional<Message> Attempt::startOn(Square first) {
    std::optional<Message> why = game_->startOn(first);
    if (!why) {
        played_.first = first;
        legalMoves_.reset();
    }
    return why;
}

std::optional<Message> Attempt::play(Move move) {
    std::optional<Message> why = game_->play(move);
    if (!why) {
        played_.moves.push_back(move);
        legalMoves_.reset();
    }
    return why;
}

std::optional<Foul> Attempt::replay(Solution moves) {
    game_ = start_->clone();
    std::optional<Foul> foul = game_->replay(moves);
    played_ = foul ? beginningOf(moves, foul->step - 1) : std::move(moves);
    if (!played_.first && type_.notation != Notation::Moves) {
        played_.first = start_->board().findFirst(letter::runner);
    }
    legalMoves_.reset();
    return foul;
}

void Attempt::seek(const Solution& line, int step) {
    if (step < this->step() || this->step() == beforeFirstSquare) {
        replay(beginningOf(line, step));
    }
    for (int made = this->step(); made < step; ++made) {
        play(line.moves[made]);
    }
}

} // namespace caracole
