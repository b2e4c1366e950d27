#include "solver/puzzles/capture/rules.h"

#include "solver/puzzles/built_in.h"

#include <algorithm>

namespace caracole::capture {
namespace {

Option closedOption() {
    return {"closed", Option::Kind::Switch, phrase("Capture", "Return to the start"),
            phrase("Capture", "The route must end on its first square")};
}

Option limitOption() {
    return {"limit", Option::Kind::Number, phrase("Capture", "Move limit"),
            phrase("Capture", "Also answer whether this many moves are enough")};
}

/// It remembers how many pawns are left.
class CaptureGame final : public Game {
public:
    CaptureGame(const Board& board, const Rules& rules)
        : Game(board, rules.men, {.memory = rules.pawnCount(board)}),
          homes_(rules.closed ? board.find(rules.men.symbols(Role::Mover))
                              : std::vector<Square>()) {}

    std::unique_ptr<Game> clone() const override { return std::make_unique<CaptureGame>(*this); }

    bool isSolved() const override {
        return memory() == 0 &&
               std::ranges::all_of(homes_, [&](Square home) { return hasMoverOn(home); });
    }

private:
    std::optional<Message> objection(Move move) const override {
        if (hasMoverOn(move.to)) {
            return occupied(move.to);
        }
        return std::nullopt;
    }

    void record(Move move, Ledger& ledger) override {
        ++ledger.length;
        ledger.memory -= men().is(board().at(move.to), Role::Prey) ? 1 : 0;
    }

    /// Where a mover must stand at the end.
    std::vector<Square> homes_;
};

} // namespace

std::vector<Option> Rules::options() {
    return {Option::piece(true), limitOption(), closedOption()};
}

Rules Rules::of(const Puzzle& puzzle) {
    return {type().men(puzzle), closedOption().isOnIn(puzzle), limitOption().numberIn(puzzle)};
}

std::unique_ptr<Game> newGame(const Puzzle& puzzle) {
    return std::make_unique<CaptureGame>(puzzle.board, Rules::of(puzzle));
}

} // namespace caracole::capture
