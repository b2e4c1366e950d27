#include "solver/puzzles/tour/type.h"

#include "solver/engines/visiting_space.h"
#include "solver/model/visiting_game.h"
#include "solver/puzzles/tour/rules.h"
#include "solver/puzzles/tour/search.h"
#include "solver/puzzles/tour/setting.h"

namespace caracole::tour {
namespace {

Description describe() {
    return {
        .id = "tour",
        .name = phrase("Tour", "Knight's tour"),
        .task = phrase("Tour", "Visit as many squares as possible, and none of them twice."),
        .objective = Objective::Most,
        .notation = Notation::Route,
        .brushes = {{letter::runner, phrase("Tour", "First square"), {}, true}},
        .options = Rules::options(),
        .recipe = recipe(),
    };
}

Finding completeness(int squares, const Outcome& outcome) {
    const std::string key = "complete";
    if (outcome.length == squares) {
        return {key, true, phrase("Tour", "A full tour: every square is visited.")};
    }
    if (outcome.isImpossible) {
        return {key, false, {}};
    }
    const bool isRuledOut = outcome.bound && *outcome.bound < squares;
    if (!outcome.length) {
        return {key, false, isRuledOut ? phrase("Tour", "There is no full tour.") : Message()};
    }
    Message text =
        isRuledOut
            ? pluralPhrase("Tour", "There is no full tour: this route leaves out %n square(s).")
            : pluralPhrase("Tour", "This route leaves out %n square(s). A full tour may exist.");
    const int missed = squares - *outcome.length;
    return {key, false, std::move(text).count(missed),
            pluralPhrase("Tour", "None of them is a full tour: each leaves out %n square(s).")
                .count(missed)};
}

class TourType final : public PuzzleType {
public:
    TourType() : PuzzleType(describe()) {}

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        const std::optional<Square> first = puzzle.board.findFirst(letter::runner);
        return {rules.piece.label(),
                first ? phrase("Tour", "from %1").arg(puzzle.board.name(*first))
                      : phrase("Tour", "from any square"),
                rules.closed ? phrase("Tour", "returns to the start")
                             : phrase("Tour", "ends anywhere")};
    }

    Message lengthText(const Puzzle& /*puzzle*/, int length) const override {
        return pluralPhrase("Tour", "%n square(s)").count(length);
    }

    std::vector<Finding> findings(const Puzzle& puzzle, const Outcome& outcome) const override {
        return {completeness(squareCount(puzzle.board), outcome)};
    }

    Convention convention(const Puzzle& puzzle) const override { return tour::convention(puzzle); }

    std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) const override {
        return tour::whyNeverOptimal(sample, length);
    }

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        return std::make_unique<VisitingGame>(puzzle.board, rules.piece, rules.closed);
    }

    void search(const Position& position, SearchContext& context) const override {
        tour::search(position, context);
    }

    std::unique_ptr<StateSpace> stateSpace(const Position& start,
                                           SearchContext& context) const override {
        const Rules rules = Rules::of(start.puzzle);
        return visitingSpace(start.board, {.piece = rules.piece, .mustClose = rules.closed},
                             context);
    }
};

} // namespace

const PuzzleType& type() {
    static const TourType instance;
    return instance;
}

} // namespace caracole::tour
