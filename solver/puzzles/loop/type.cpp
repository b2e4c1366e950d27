#include "solver/engines/visiting_space.h"
#include "solver/model/visiting_game.h"
#include "solver/puzzles/built_in.h"
#include "solver/puzzles/loop/search.h"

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
    LoopGame(const Board& board, const Men& men) : VisitingGame(board, men, true) {}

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

// Moves along rows and along columns alternate, and so do the colours. So in one of its two
// directions a loop leaves every dark square along a row, and every light one along a column.
std::unique_ptr<StateSpace> loopsOneWay(const SearchStart& start, SearchContext& context) {
    const auto allows = [&](Move move) {
        return start.board.isDark(move.from) == (move.from.row == move.to.row);
    };
    return visitingSpace(start, {.piece = Piece::leaper(0, 1), .mustClose = true, .oneWay = allows},
                         context);
}

Description describe() {
    const Man rook{{'k', phrase("Loop", "First square"), Side::White, Artwork::Rook, true},
                   Role::Mover,
                   Rays(Piece::leaper(0, 1)),
                   Piece(Piece::Kind::Rook).label()};
    return {
        .id = "loop",
        .name = phrase("Loop", "Crippled rook's loop"),
        .task = phrase("Loop", "Make the longest loop that you can. The rook goes one square at a "
                               "time, turns after every step, and visits no square twice."),
        .objective = Objective::Most,
        .men = Men({rook}),
        .recipe =
            {.ingredients =
                 {{"start", phrase("Loop", "Mark the first square"), {rook.symbol}, 0, 0, 1}}},
    };
}

class LoopType final : public PuzzleType {
public:
    LoopType() : PuzzleType(describe()) {}

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        const std::optional<Square> first = men(puzzle).walkerOn(puzzle.board);
        std::vector<Message> phrases = {phrase("Loop", "Turns after every step")};
        if (first) {
            phrases.push_back(phrase("Loop", "from %1").arg(puzzle.board.name(*first)));
        }
        return phrases;
    }

    Traits ownTraits(const Puzzle& /*puzzle*/) const override {
        return {.unit = Traits::Unit::Squares,
                .mustTurn = true,
                .holesOnlyHinder = true,
                .holesOnlyBlockMoves = true};
    }

    Convention convention(const Puzzle& /*puzzle*/) const override {
        return {
            phrase("Loop", "A loop counts once, whatever its first square and direction."),
            Likeness::None,
            phrase("Loop", "Only one loop is longest, whatever its first square and direction.")};
    }

    std::optional<Message> whyNeverOptimal(const Puzzle& /*sample*/, int length) const override {
        // It would fit in three rows and three columns, where one kind has a single square.
        if (length == 8) {
            return phrase("Loop", "No loop has exactly 8 squares: after 4 comes 12.");
        }
        if (length % 4 == 0) {
            return std::nullopt;
        }
        return phrase("Loop", "The rook takes four kinds of square in turn, so a loop's length "
                              "is a multiple of 4.");
    }

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        return std::make_unique<LoopGame>(puzzle.board, men(puzzle));
    }

    std::optional<Specialist> engineFor(const Puzzle& /*puzzle*/) const override {
        return Specialist{loop::search, loopsOneWay};
    }
};

} // namespace

const PuzzleType& type() {
    static const LoopType instance;
    return instance;
}

} // namespace caracole::loop
