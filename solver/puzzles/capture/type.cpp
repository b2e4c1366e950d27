
#include "solver/puzzles/built_in.h"
#include "solver/puzzles/capture/rules.h"
#include "solver/puzzles/capture/search.h"

#include <algorithm>

namespace caracole::capture {
namespace {

constexpr int mostPawns = 5000;

Recipe recipe() {
    return {.staples = {letter::runner},
            .ingredients = {{"pawns", phrase("Capture", "Pawns"), {pawn}, 1, 4, 200},
                            {"blockers", phrase("Capture", "Blockers"), {enemyBlocker}, 0, 0, 999}},
            .choosesHoles = false};
}

Description describe() {
    using Shape = Figure::Shape;
    using Side = Figure::Side;
    return {
        .id = "capture",
        .name = phrase("Capture", "Capture the pawns"),
        .task =
            phrase("Capture", "Take every pawn in the fewest moves, never landing on a blocker."),
        .objective = Objective::Fewest,
        .brushes =
            {
                {letter::runner,
                 phrase("Capture", "Your piece"),
                 Role::Mover,
                 {Shape::Piece, Side::White},
                 true},
                {pawn, phrase("Capture", "Pawn"), Role::Prey, {Shape::Pawn, Side::Black}},
                {enemyBlocker,
                 phrase("Capture", "Blocker"),
                 Role::Obstacle,
                 {Shape::Wall, Side::Black}},
                {ownKing,
                 phrase("Capture", "Your king"),
                 Role::Obstacle,
                 {Shape::King, Side::White},
                 true},
            },
        .options = Rules::options(),
        .quota = Quota{{pawn},
                       mostPawns,
                       phrase("Capture", "A puzzle can have at most %1 pawns.").arg(mostPawns)},
        .recipe = recipe(),
    };
}

Message movesText(int count) {
    return pluralPhrase("Capture", "%n move(s)").count(count);
}

Finding withinLimit(int limit, const Outcome& outcome) {
    const std::string key = "within_limit";
    if (outcome.length && *outcome.length <= limit) {
        const int spare = limit - *outcome.length;
        return {key, true,
                spare == 0
                    ? phrase("Capture", "Yes: exactly the limit of %1.").arg(movesText(limit))
                    : phrase("Capture", "Yes: within the limit of %1, with %2 to spare.")
                          .arg(limit)
                          .arg(movesText(spare))};
    }
    if (outcome.isImpossible) {
        return {key, false, phrase("Capture", "No: it cannot be done in any number of moves.")};
    }
    if (outcome.bound && *outcome.bound > limit) {
        Message text =
            outcome.isProved()
                ? phrase("Capture", "No: needs %1, the limit is %2 (%3 over).")
                : phrase("Capture", "No: needs at least %1, the limit is %2 (%3 or more over).");
        return {key, false,
                std::move(text).arg(*outcome.bound).arg(limit).arg(*outcome.bound - limit),
                phrase("Capture", "None of them is within the limit of %1.").arg(movesText(limit))};
    }
    return {key, std::nullopt,
            phrase("Capture", "Not known whether it can be done in %1.").arg(movesText(limit))};
}

class CaptureType final : public PuzzleType {
public:
    CaptureType() : PuzzleType(describe()) {}

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        return {rules.piece.label(), rules.closed ? phrase("Capture", "returns to the start")
                                                  : phrase("Capture", "ends anywhere")};
    }

    Traits traits(const Puzzle& puzzle) const override {
        return {.piece = pieceOf(puzzle), .hasOneWalker = true, .holesOnlyHinder = true};
    }

    std::optional<Message> invitation(const Puzzle& puzzle) const override {
        if (puzzle.board.findFirst(pawn)) {
            return std::nullopt;
        }
        return phrase("Capture", "Paint some pawns to take.");
    }

    std::optional<int> limit(const Puzzle& puzzle) const override {
        return Rules::of(puzzle).limit;
    }

    std::vector<Finding> findings(const Puzzle& puzzle, const Outcome& outcome) const override {
        if (const std::optional<int> limit = Rules::of(puzzle).limit) {
            return {withinLimit(*limit, outcome)};
        }
        return {};
    }

    Convention convention(const Puzzle& puzzle) const override {
        if (Rules::of(puzzle).closed) {
            return {phrase("Capture", "Every sequence of moves counts, so a route and its reverse "
                                      "are two."),
                    Likeness::Reversal,
                    phrase("Capture", "Only one route is shortest, apart from its reverse.")};
        }
        return PuzzleType::convention(puzzle);
    }

    std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) const override {
        const Rules rules = Rules::of(sample);
        const int legs = sample.board.count({&pawn, 1}) + (rules.closed ? 1 : 0);
        if (length < legs) {
            return pluralPhrase("Capture", "A move takes one pawn at most, so the route needs at "
                                           "least %n move(s).")
                .count(legs);
        }
        if (rules.closed && rules.piece.kind() == Piece::Kind::Leaper && length % 2 != 0) {
            return phrase("Capture", "This piece needs an even number of moves to get back to its "
                                     "first square.");
        }
        // A walk round a spanning tree takes every pawn and comes home.
        const int squares = sample.board.area() - sample.board.count(closedLetters);
        if (const int most = std::min(legs, 2) * (squares - 1); length > most) {
            return pluralPhrase("Capture", "On so few squares, no best route takes more than %n "
                                           "move(s).")
                .count(most);
        }
        return std::nullopt;
    }

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        return capture::newGame(puzzle);
    }

    Engine engineFor(const Puzzle& /*puzzle*/) const override { return capture::search; }

    std::unique_ptr<StateSpace> stateSpace(const SearchStart& start,
                                           SearchContext& context) const override {
        return capture::stateSpace(start, context);
    }

private:
    std::vector<Message> ownProblems(const Puzzle& puzzle) const override {
        if (puzzle.board.findFirst(letter::runner)) {
            return {};
        }
        return {pieceOf(puzzle) == Piece()
                    ? phrase("Capture", "Place a knight to take the pawns.")
                    : phrase("Capture", "Place your piece to take the pawns.")};
    }
};

} // namespace

const PuzzleType& type() {
    static const CaptureType instance;
    return instance;
}

} // namespace caracole::capture
