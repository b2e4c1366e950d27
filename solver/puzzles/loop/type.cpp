#include "solver/puzzles/loop/type.h"

#include "solver/puzzles/loop/rules.h"
#include "solver/puzzles/loop/search.h"
#include "solver/puzzles/loop/setting.h"
#include "solver/puzzles/loop/space.h"

namespace caracole::loop {
namespace {

Description describe() {
    return {
        .id = "loop",
        .name = phrase("Loop", "Crippled rook's loop"),
        .task = phrase("Loop", "Find the longest loop for a rook that steps one square and turns "
                               "after every step."),
        .objective = Objective::Most,
        .notation = Notation::Ribbon,
        .brushes = {{letter::runner, phrase("Loop", "First square"), {}, true}},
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

    Message lengthText(const Puzzle& /*puzzle*/, int length) const override {
        return pluralPhrase("Loop", "%n square(s)").count(length);
    }

    Convention convention(const Puzzle& puzzle) const override { return loop::convention(puzzle); }

    std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) const override {
        return loop::whyNeverOptimal(sample, length);
    }

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        return loop::newGame(puzzle.board);
    }

    void search(const Position& position, SearchContext& context) const override {
        loop::search(position, context);
    }

    std::unique_ptr<StateSpace> stateSpace(const Position& start,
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
