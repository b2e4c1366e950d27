#include "solver/puzzles/solitaire/rules.h"

#include "solver/puzzles/built_in.h"
#include "solver/puzzles/puzzle_type.h"

#include <map>
#include <utility>

namespace caracole::solitaire {

namespace {

Option soloOption() {
    return {.key = "solo",
            .label = phrase("Solitaire", "Solo rules"),
            .help =
                phrase("Solitaire", "No piece moves more than twice, and a king is never taken"),
            .since = 2};
}

class SolitaireGame final : public Game {
public:
    SolitaireGame(const Board& board, const Rules& rules) : Game(board, rules.men), rules_(rules) {
        for (const Square square : board.find(men().symbols())) {
            movesMade_[square] = 0;
        }
    }

    std::unique_ptr<Game> clone() const override { return std::make_unique<SolitaireGame>(*this); }
    bool isSolved() const override { return length() + 1 == std::ssize(movesMade_); }

    void describeState(std::vector<std::uint64_t>& words) const override {
        Game::describeState(words);
        for (const auto& [square, moves] : movesMade_) {
            words.push_back(rules_.solo && hasMoverOn(square) ? moves : 0);
        }
    }

private:
    std::optional<Message> objection(Move move) const override {
        if (!hasMoverOn(move.to)) {
            return phrase("Solitaire", "Every move must take a piece.");
        }
        if (rules_.solo && movesMade_.at(move.from) == soloMoves) {
            return phrase("Solitaire", "%1 has moved twice already.")
                .arg(manOn(move.from).on(board().name(move.from)))
                .about({move.from});
        }
        if (rules_.isImmune(manOn(move.to))) {
            return phrase("Solitaire", "A king is never taken.").about({move.to});
        }
        return std::nullopt;
    }

    void record(Move move, Ledger& ledger) override {
        ++ledger.length;
        movesOfTheTaken_.push_back(std::exchange(movesMade_[move.to], movesMade_[move.from] + 1));
    }

    void forget(Move move) override {
        movesMade_[move.to] = movesOfTheTaken_.back();
        movesOfTheTaken_.pop_back();
    }

    Rules rules_;
    /// By the man on each square. Men only ever stand where one stood at the start.
    std::map<Square, int> movesMade_;
    std::vector<int> movesOfTheTaken_;
};

} // namespace

std::vector<Option> Rules::options() {
    return {soloOption()};
}

Rules Rules::of(const Puzzle& puzzle) {
    return {type().men(puzzle), soloOption().isOnIn(puzzle)};
}

std::unique_ptr<Game> newGame(const Puzzle& puzzle) {
    return std::make_unique<SolitaireGame>(puzzle.board, Rules::of(puzzle));
}

} // namespace caracole::solitaire
