
#include "solver/puzzles/built_in.h"
#include "solver/puzzles/loop/rules.h"
#include "solver/puzzles/loop/search.h"

namespace caracole::loop {
namespace {

Recipe recipe() {
    return {.ingredients = {
                {"start", phrase("Loop", "Mark the first square"), {letter::runner}, 0, 0, 1}}};
}

Description describe() {
    return {
        .id = "loop",
        .name = phrase("Loop", "Crippled rook's loop"),
        .task = phrase("Loop", "Find the longest loop for a rook that steps one square and turns "
                               "after every step."),
        .objective = Objective::Most,
        .brushes = {{letter::runner, phrase("Loop", "First square"), Role::Mover, {}, true}},
        .recipe = recipe(),
    };
}

class LoopType final : public PuzzleType {
public:
    LoopType() : PuzzleType(describe()) {}

    Piece mover(const Puzzle& /*puzzle*/) const override { return Piece(Piece::Kind::Rook); }

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        const std::optional<Square> first = puzzle.board.findFirst(letter::runner);
        return {phrase("Loop", "Turns after every step"),
                first ? phrase("Loop", "from %1").arg(puzzle.board.name(*first))
                      : phrase("Loop", "from any square")};
    }

    Traits traits(const Puzzle& /*puzzle*/) const override {
        return {.unit = Traits::Unit::Squares,
                .piece = Piece::leaper(0, 1),
                .hasOneWalker = true,
                .mustTurn = true,
                .holesOnlyHinder = true};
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
        return loop::newGame(puzzle.board);
    }

    Engine engineFor(const Puzzle& /*puzzle*/) const override { return loop::search; }

    std::unique_ptr<StateSpace> stateSpace(const SearchStart& start,
                                           SearchContext& context) const override {
        return loop::stateSpace(start, context);
    }
};

} // namespace

const PuzzleType& type() {
    static const LoopType instance;
    return instance;
}

} // namespace caracole::loop
