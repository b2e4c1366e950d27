#include "solver/puzzles/loop/rules.h"

#include "solver/model/visiting_game.h"

namespace caracole::loop {
namespace {

/// What the game remembers of a move. It is never 0, which stands for no move yet.
int axisOf(Move move) {
    return move.from.row == move.to.row ? 1 : 2;
}

/// The grid's cycles are even, so a loop that has turned everywhere else also turns where it
/// closes. That needs no rule of its own.
class LoopGame final : public VisitingGame {
public:
    explicit LoopGame(const Board& board) : VisitingGame(board, Piece::leaper(0, 1), true) {}

    std::unique_ptr<Game> clone() const override { return std::make_unique<LoopGame>(*this); }

private:
    std::optional<Message> objection(Move move) const override {
        if (auto why = VisitingGame::objection(move)) {
            return why;
        }
        if (memory() == axisOf(move)) {
            return phrase("Loop", "The rook must turn on %1.")
                .arg(board().name(move.from))
                .about({move.from});
        }
        return std::nullopt;
    }

    void record(Move move, Ledger& ledger) override {
        VisitingGame::record(move, ledger);
        ledger.memory = axisOf(move);
    }
};

} // namespace

std::unique_ptr<Game> newGame(const Board& board) {
    return std::make_unique<LoopGame>(board);
}

} // namespace caracole::loop
