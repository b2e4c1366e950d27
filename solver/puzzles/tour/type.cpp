#include "solver/puzzles/built_in.h"
#include "solver/puzzles/route_type.h"
#include "solver/puzzles/tour/clues/search.h"
#include "solver/puzzles/tour/search.h"

#include <algorithm>

namespace caracole::tour {
namespace {

Option closedOption() {
    return {"closed", Option::Kind::Switch, phrase("Tour", "Closed tour"),
            phrase("Tour", "The route must end on its first square")};
}

Option uncrossedOption() {
    return {.key = "uncrossed",
            .label = phrase("Tour", "Uncrossed"),
            .help = phrase("Tour", "The route's line must never cross or touch itself"),
            .since = 2};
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

Message taskAmongClues(const RouteRules& rules, int squares) {
    const int highest =
        std::ranges::max_element(rules.clues, {}, &Clues::value_type::second)->second;
    Message text =
        highest == squares
            ? phrase(
                  "Tour",
                  "Fill in the numbers from 1 to %1, so that each is one move from the one before.")
                  .arg(squares)
            : phrase("Tour", "Visit as many squares as you can, and none of them twice. Counting "
                             "from 1, you must visit each numbered square at its number.");
    if (rules.piece == Piece::leaper(0, 1)) {
        return followedBy(std::move(text),
                          phrase("Tour", "A move is one square up, down or sideways."));
    }
    if (rules.piece == Piece(Piece::Kind::King)) {
        return followedBy(std::move(text),
                          phrase("Tour", "A move is one square in any direction."));
    }
    return text;
}

class TourType final : public RouteType {
public:
    TourType() : RouteType(describe()) {}

    RouteRules routeRules(const Puzzle& puzzle) const override {
        return {.piece = men(puzzle).firstMover().piece(),
                .mustClose = closedOption().isOnIn(puzzle),
                .isUncrossed = uncrossedOption().isOnIn(puzzle),
                .last = lastSquareOf(puzzle),
                .clues = puzzle.clues};
    }

    Message name(const Puzzle& puzzle) const override {
        const RouteRules rules = routeRules(puzzle);
        if (rules.isUncrossed) {
            return phrase("Tour", "Uncrossed tour");
        }
        if (rules.clues.empty()) {
            return description().name;
        }
        if (rules.piece == Piece(Piece::Kind::King)) {
            return phrase("Tour", "Hidato");
        }
        return rules.piece == Piece::leaper(0, 1) ? phrase("Tour", "Numbrix")
                                                  : phrase("Tour", "Tour with clues");
    }

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        const RouteRules rules = routeRules(puzzle);
        std::vector<Message> phrases = endsText(puzzle);
        phrases.insert(phrases.begin(), rules.piece.label());
        if (rules.mustClose) {
            phrases.push_back(phrase("Tour", "returns to the start"));
        }
        if (rules.isUncrossed) {
            phrases.push_back(phrase("Tour", "never crosses itself"));
        }
        if (!rules.clues.empty()) {
            phrases.push_back(
                pluralPhrase("Tour", "%n clue(s)").count(static_cast<int>(rules.clues.size())));
        }
        return phrases;
    }

    Message task(const Puzzle& puzzle) const override {
        const RouteRules rules = routeRules(puzzle);
        Message text = rules.clues.empty() ? description().task
                                           : taskAmongClues(rules, puzzle.board.squareCount());
        if (rules.isUncrossed) {
            text = followedBy(std::move(text), phrase("Tour", "Never cross your own line."));
        }
        return rules.mustClose ? followedBy(std::move(text),
                                            phrase("Tour", "Then jump back to where you started."))
                               : withLastSquare(std::move(text), puzzle);
    }

    std::vector<Finding> findings(const Puzzle& puzzle, const Outcome& outcome) const override {
        Finding full = completeness(puzzle.board.squareCount(), outcome);
        // Nobody expects a line that never crosses itself to cover the board.
        return {uncrossedOption().isOnIn(puzzle) && full.answer != true
                    ? Finding{full.key, false, {}}
                    : full};
    }

    std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) const override {
        const RouteRules rules = routeRules(sample);
        if (rules.mustClose && length < 3) {
            return phrase("Game", "A closed route needs at least three squares.");
        }
        if (rules.mustClose && rules.piece.kind() == Piece::Kind::Leaper && length % 2 != 0) {
            return phrase("Tour", "A closed route of this piece has an even number of squares.");
        }
        return std::nullopt;
    }

    std::optional<Specialist> engineFor(const Puzzle& puzzle) const override {
        const RouteRules rules = routeRules(puzzle);
        if (!rules.clues.empty()) {
            return Specialist{clues::search, nullptr, clues::count};
        }
        return rules.isUncrossed ? Specialist{searchUncrossed, nullptr, countBySweep}
                                 : Specialist{tour::search, routeSpace, countBySweep};
    }

private:
    static Description describe() {
        const Man walker{{'k', phrase("Tour", "First square"), Side::White, Artwork::Knight, true}};
        std::vector<Ingredient> ingredients = endsToScatter(walker.symbol);
        ingredients.push_back({.key = "clues",
                               .label = phrase("Tour", "Give clues that leave one solution"),
                               .symbols = "",
                               .most = 1,
                               .isClues = true});
        return {
            .id = "tour",
            .name = phrase("Tour", "Knight's tour"),
            .task = phrase("Tour", "Visit as many squares as you can, and none of them twice."),
            .objective = Objective::Most,
            .men = Men({walker.as(Piece())}),
            .marks = {lastSquareMark()},
            .takesClues = true,
            .options = {Option::piece(false), closedOption(), uncrossedOption()},
            .recipe = {.rows = 5,
                       .columns = 5,
                       .ingredients = ingredients,
                       .trimsToSolution = true},
        };
    }
};

} // namespace

const PuzzleType& type() {
    static const TourType instance;
    return instance;
}

} // namespace caracole::tour
