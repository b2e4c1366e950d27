#include "solver/puzzles/built_in.h"
#include "solver/puzzles/capture/rules.h"
#include "solver/puzzles/capture/search.h"

#include <algorithm>

namespace caracole::capture {
namespace {

constexpr int mostPawns = 5000;

Description describe() {
    const Man walker{{'k', phrase("Capture", "Your piece"), Side::White, Artwork::Knight, true}};
    const Man pawn{{'P', phrase("Capture", "Pawn"), Side::Black, Artwork::Pawn}, Role::Prey};
    const Man blocker{{'p', phrase("Capture", "Blocker"), Side::Black, Artwork::Wall},
                      Role::Obstacle};
    const Man king{{'K', phrase("Capture", "Your king"), Side::White, Artwork::King, true},
                   Role::Obstacle};
    return {
        .id = "capture",
        .name = phrase("Capture", "Capture the pawns"),
        .task =
            phrase("Capture", "Take every pawn in the fewest moves, never landing on a blocker."),
        .objective = Objective::Fewest,
        .men = Men({walker.as(Piece()), pawn, blocker, king}),
        .options = Rules::options(),
        .quota = Quota{Role::Prey, mostPawns,
                       phrase("Capture", "A puzzle can have at most %1 pawns.").arg(mostPawns)},
        .recipe = {.staples = {walker.symbol},
                   .ingredients =
                       {{"pawns", phrase("Capture", "Pawns"), {pawn.symbol}, 1, 4, 200},
                        {"blockers", phrase("Capture", "Blockers"), {blocker.symbol}, 0, 0, 999}},
                   .choosesHoles = false},
    };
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
        return {rules.piece().label(), rules.closed ? phrase("Capture", "returns to the start")
                                                    : phrase("Capture", "ends anywhere")};
    }

    Traits ownTraits(const Puzzle& /*puzzle*/) const override {
        return {.holesOnlyHinder = true, .holesOnlyBlockMoves = true};
    }

    std::optional<Message> invitation(const Puzzle& puzzle) const override {
        if (Rules::of(puzzle).pawnCount(puzzle.board) > 0) {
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
        const int legs = rules.pawnCount(sample.board) + (rules.closed ? 1 : 0);
        if (length < legs) {
            return pluralPhrase("Capture", "A move takes one pawn at most, so the route needs at "
                                           "least %n move(s).")
                .count(legs);
        }
        if (rules.closed && rules.piece().kind() == Piece::Kind::Leaper && length % 2 != 0) {
            return phrase("Capture", "This piece needs an even number of moves to get back to its "
                                     "first square.");
        }
        // A walk round a spanning tree takes every pawn and comes home.
        const int squares = sample.board.area() -
                            sample.board.count(letter::hole + rules.men.symbols(Role::Obstacle));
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

    std::optional<Specialist> engineFor(const Puzzle& puzzle) const override {
        const bool applies = men(puzzle).walker() != nullptr;
        return applies ? std::optional(Specialist{capture::search, capture::stateSpace})
                       : std::nullopt;
    }

private:
    std::vector<Message> ownProblems(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        if (puzzle.board.count(rules.men.symbols(Role::Mover)) > 0) {
            return {};
        }
        return {rules.piece() == Piece()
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
