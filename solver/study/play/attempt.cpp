#include "solver/study/play/attempt.h"

#include "solver/puzzles/registry.h"

#include <cassert>

namespace caracole {

namespace {

std::unique_ptr<Game> openedGame(const Puzzle& puzzle) {
    std::unique_ptr<Game> game = typeOf(puzzle).newGame(puzzle);
    for (const auto& [square, number] : puzzle.clues) {
        if (number == 1) {
            game->startOn(square);
        }
    }
    return game;
}

} // namespace

Solution beginningOf(const Solution& line, int step) {
    if (step == beforeFirstSquare) {
        return {};
    }
    return {line.first, {line.moves.begin(), line.moves.begin() + step}};
}

Attempt::Attempt(const Puzzle& puzzle)
    : objective_(typeOf(puzzle).description().objective), clues_(puzzle.clues),
      start_(openedGame(puzzle)) {
    replay({});
}

int Attempt::step() const {
    const bool needsFirstSquare = start_->men().walker() != nullptr && !played_.first;
    return needsFirstSquare ? beforeFirstSquare : static_cast<int>(played_.moves.size());
}

bool Attempt::choseFirstSquare() const {
    return played_.first && !start_->men().walkerOn(start_->board());
}

std::optional<Clues::value_type> Attempt::nextClue() const {
    std::optional<Clues::value_type> next;
    for (const Clues::value_type& clue : clues_) {
        if (clue.second > game_->length() && (!next || clue.second < next->second)) {
            next.emplace(clue);
        }
    }
    return next;
}

bool Attempt::isOver() const {
    if (step() == beforeFirstSquare) {
        return false;
    }
    return (objective_ == Objective::Fewest && game_->isSolved()) || legalMoves().empty();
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
        ahead_.clear();
        legalMoves_.reset();
    }
    return why;
}

std::optional<Foul> Attempt::replay(Solution moves) {
    ahead_.clear();
    game_ = start_->clone();
    std::optional<Foul> foul = game_->replay(moves);
    played_ = foul ? beginningOf(moves, foul->step - 1) : std::move(moves);
    if (!played_.first) {
        played_.first = start_->men().walkerOn(start_->board());
    }
    legalMoves_.reset();
    return foul;
}

Solution Attempt::line() const {
    Solution whole = played_;
    whole.moves.insert(whole.moves.end(), ahead_.rbegin(), ahead_.rend());
    return whole;
}

void Attempt::seek(int step) {
    assert(step >= 0 && step <= lastStep());
    if (step < this->step()) {
        const Solution whole = line();
        replay(beginningOf(whole, step));
        follow(whole);
    }
    for (; this->step() < step; ahead_.pop_back()) {
        game_->make(played_.moves.emplace_back(ahead_.back()));
        legalMoves_.reset();
    }
}

void Attempt::follow(const Solution& line) {
    if (step() == beforeFirstSquare) {
        startOn(line.first.value());
    }
    assert(beginningOf(line, step()) == played_);
    ahead_.assign(line.moves.rbegin(), line.moves.rend() - step());
}

} // namespace caracole
