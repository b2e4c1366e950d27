#include "solver/engines/visiting_space.h"
#include "solver/model/visiting_game.h"
#include "solver/puzzles/built_in.h"
#include "solver/puzzles/tour/search.h"
#include "solver/puzzles/tour/terrain.h"

namespace caracole::tour {
namespace {

Option closedOption() {
    return {"closed", Option::Kind::Switch, phrase("Tour", "Closed tour"),
            phrase("Tour", "The route must end on its first square")};
}

Description describe() {
    const Man walker{{'k', phrase("Tour", "First square"), Side::White, Artwork::Knight, true}};
    return {
        .id = "tour",
        .name = phrase("Tour", "Knight's tour"),
        .task = phrase("Tour", "Visit as many squares as you can, and none of them twice."),
        .objective = Objective::Most,
        .men = Men({walker.as(Piece())}),
        .options = Rules::options(),
        .recipe =
            {.rows = 5,
             .columns = 5,
             .ingredients =
                 {{"start", phrase("Tour", "Mark the first square"), {walker.symbol}, 0, 0, 1}},
             .trimsToSolution = true},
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

std::unique_ptr<StateSpace> routes(const SearchStart& start, SearchContext& context) {
    const Rules rules = Rules::of(start.puzzle);
    return visitingSpace(start, {.piece = rules.piece, .mustClose = rules.closed}, context);
}

class TourType final : public PuzzleType {
public:
    TourType() : PuzzleType(describe()) {}

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        const std::optional<Square> first = men(puzzle).walkerOn(puzzle.board);
        std::vector<Message> phrases = {rules.piece.label()};
        if (first) {
            phrases.push_back(phrase("Tour", "from %1").arg(puzzle.board.name(*first)));
        }
        if (rules.closed) {
            phrases.push_back(phrase("Tour", "returns to the start"));
        }
        return phrases;
    }

    Message task(const Puzzle& puzzle) const override {
        return Rules::of(puzzle).closed
                   ? followedBy(description().task,
                                phrase("Tour", "Then jump back to where you started."))
                   : description().task;
    }

    Traits ownTraits(const Puzzle& /*puzzle*/) const override {
        return {
            .unit = Traits::Unit::Squares, .holesOnlyHinder = true, .holesOnlyBlockMoves = true};
    }

    std::vector<Finding> findings(const Puzzle& puzzle, const Outcome& outcome) const override {
        return {completeness(puzzle.board.squareCount(), outcome)};
    }

    Convention convention(const Puzzle& puzzle) const override {
        if (Rules::of(puzzle).closed) {
            return {phrase("Tour", "A closed route counts once, whatever its first square and "
                                   "direction."),
                    Likeness::None,
                    phrase("Tour",
                           "Only one closed route is longest, whatever its first square and "
                           "direction.")};
        }
        if (men(puzzle).walkerOn(puzzle.board)) {
            return {phrase("Tour", "Every sequence of moves from the first square counts."),
                    Likeness::None,
                    phrase("Tour", "Only one route from the first square is longest.")};
        }
        return {
            phrase("Tour", "Every sequence of squares counts, so a route and its reverse are two."),
            Likeness::Reversal,
            phrase("Tour", "Only one route is longest, apart from its reverse.")};
    }

    std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) const override {
        const Rules rules = Rules::of(sample);
        if (rules.closed && length < 3) {
            return phrase("Game", "A closed route needs at least three squares.");
        }
        if (rules.closed && rules.piece.kind() == Piece::Kind::Leaper && length % 2 != 0) {
            return phrase("Tour", "A closed route of this piece has an even number of squares.");
        }
        return std::nullopt;
    }

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        return std::make_unique<VisitingGame>(puzzle.board, men(puzzle), Rules::of(puzzle).closed);
    }

    std::optional<Specialist> engineFor(const Puzzle& /*puzzle*/) const override {
        return Specialist{tour::search, routes};
    }
};

} // namespace

std::vector<Option> Rules::options() {
    return {Option::piece(false), closedOption()};
}

Rules Rules::of(const Puzzle& puzzle) {
    return {type().men(puzzle).firstMover().piece(), closedOption().isOnIn(puzzle)};
}

const PuzzleType& type() {
    static const TourType instance;
    return instance;
}

} // namespace caracole::tour
