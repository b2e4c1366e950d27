#include "solver/puzzles/built_in.h"
#include "solver/puzzles/capture/raid/search.h"
#include "solver/puzzles/capture/reasons.h"
#include "solver/puzzles/capture/rules.h"
#include "solver/puzzles/capture/search.h"

#include <algorithm>

namespace caracole::capture {
namespace {

constexpr int mostPawns = 5000;
constexpr int mostWhiteMen = 256;

Role roleOf(const Definition& man) {
    if (man.side == Side::Black) {
        return Role::Prey;
    }
    return man.piece.kind() == Piece::Kind::Pawn ? Role::Obstacle : Role::Mover;
}

std::vector<Quota> quotas() {
    return {
        {[](const Man& man) { return man.role == Role::Prey; }, mostPawns,
         phrase("Capture", "A puzzle can have at most %1 pawns, other black pieces and stars.")
             .arg(mostPawns)},
        {[](const Man& man) { return man.side == Side::White && man.fights() && !man.isSingle; },
         mostWhiteMen,
         phrase("Capture", "A capture can have at most %1 white pieces.").arg(mostWhiteMen)}};
}

std::optional<Message> whyPointless(const Puzzle& sample) {
    const Rules rules = Rules::of(sample);
    if (rules.chain && rules.closed) {
        return phrase("Capture", "The move back to the start would take nothing.");
    }
    if (rules.aim == Aim::Check || rules.targetCount(sample.board) > 0) {
        return std::nullopt;
    }
    return rules.aim == Aim::Stars
               ? phrase("Capture", "There must be a star to collect.")
               : phrase("Capture", "There must be a black piece or a star to take.");
}

Description describe() {
    const Man walker{{'k', phrase("Capture", "Your piece"), Side::White, Artwork::Knight, true}};
    const Man pawn{{'P', phrase("Capture", "Pawn"), Side::Black, Artwork::Pawn}, Role::Prey};
    const Man blocker{{'p', phrase("Capture", "Blocker"), Side::Black, Artwork::Wall},
                      Role::Obstacle};
    const Man king{{'K', phrase("Capture", "Your king"), Side::White, Artwork::King, true},
                   Role::Obstacle};
    const Man star{{'*', phrase("Capture", "Star"), Side::White, Artwork::Star}, Role::Prey};
    return {
        .id = "capture",
        .name = phrase("Capture", "Capture the pawns"),
        .task = phrase("Capture", "Take every black pawn in as few moves as you can."),
        .objective = Objective::Fewest,
        .men = Men({walker.as(Piece()), pawn.as(Piece(Piece::Kind::Pawn)), star, blocker, king}),
        .casting = Casting{.roleOf = roleOf, .walksWhenAlone = true},
        .options = Rules::options(),
        .quotas = quotas(),
        .recipe =
            {.staples = {walker.symbol},
             .ingredients =
                 {{"pawns", phrase("Capture", "Pawns"), {pawn.symbol}, 0, 4, 200},
                  {"blockers", phrase("Capture", "Blockers"), {blocker.symbol}, 0, 0, 999},
                  {"stars", phrase("Capture", "Stars"), {star.symbol}, 0, 0, 200, true}},
             .choosesHoles = false,
             .chessmen = "Xrbpp",
             .variations = {{.key = "aim", .value = "stars", .amounts = {{"stars", 3}}},
                            {.key = "aim", .value = "check", .chessmen = "Xkrbp", .leastLength = 3},
                            {.key = "chain", .value = "yes", .alwaysTakes = true}},
             .whyPointless = whyPointless},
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

/// Whether one piece must land on some squares, and nothing else matters to its way.
bool isPlainHunt(const Puzzle& puzzle) {
    const Rules rules = Rules::of(puzzle);
    if (rules.men.walker() == nullptr || !rules.piece().isUniform() || rules.chain ||
        rules.aim == Aim::Check) {
        return false;
    }
    return std::ranges::none_of(rules.men.on(puzzle.board), [&](const Man* man) {
        const bool stopsASlide = rules.piece().slides() && !rules.isTarget(*man);
        return man->role == Role::Prey && man->fights() && (rules.safe || stopsASlide);
    });
}

Message askForAMover(const Puzzle& puzzle, const Rules& rules) {
    if (!puzzle.men.isEmpty()) {
        return phrase("Capture", "Place a white piece that can move.");
    }
    return rules.piece() == Piece() ? phrase("Capture", "Place a knight to take the pawns.")
                                    : phrase("Capture", "Place your piece to take the pawns.");
}

/// A name for what White must do, and the same as a sentence.
struct AimWords {
    Message name;
    Message task;
};

AimWords aimWords(const Puzzle& puzzle, const Rules& rules) {
    if (rules.aim == Aim::Check) {
        return {phrase("Capture", "Give check"),
                phrase("Capture", "Give check to the black king in as few moves as you can.")};
    }
    const int stars = puzzle.board.count(rules.men.symbolsWhere(&Man::isStar));
    const bool isForStars =
        rules.aim == Aim::Stars || (stars > 0 && stars == rules.targetCount(puzzle.board));
    if (isForStars && stars == 1) {
        return {phrase("Capture", "Reach the star"),
                phrase("Capture", "Reach the star in as few moves as you can.")};
    }
    if (isForStars) {
        return {phrase("Capture", "Collect the stars"),
                phrase("Capture", "Collect every star in as few moves as you can.")};
    }
    const std::string pawns = rules.men.symbolsWhere(
        [](const Man& man) { return man.role == Role::Prey && man.is(Piece::Kind::Pawn); });
    if (puzzle.board.count(pawns) == rules.targetCount(puzzle.board)) {
        return {type().description().name, type().description().task};
    }
    return {phrase("Capture", "Take everything"),
            stars > 0 ? phrase("Capture",
                               "Take every black piece and every star in as few moves as you can.")
                      : phrase("Capture", "Take every black piece in as few moves as you can.")};
}

class CaptureType final : public PuzzleType {
public:
    CaptureType() : PuzzleType(describe()) {}

    Message name(const Puzzle& puzzle) const override {
        return aimWords(puzzle, Rules::of(puzzle)).name;
    }

    Message task(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        const AimWords aim = aimWords(puzzle, rules);
        Message text =
            traits(puzzle).hasOneLength ? phrase("Coach", "%1.").arg(aim.name) : aim.task;
        if (rules.safe) {
            text = followedBy(text, phrase("Capture", "Stay safe: after each move, Black must not "
                                                      "be able to take any of your pieces."));
        }
        if (rules.chain) {
            text = followedBy(text, phrase("Capture", "Every move must take something."));
        }
        if (rules.closed) {
            text = followedBy(text, phrase("Capture", "Then come back to where you started."));
        }
        if (const std::optional<int> most = limit(puzzle)) {
            text = followedBy(
                text, phrase("Capture", "Can you do it in %1 or fewer?").arg(movesText(*most)));
        }
        return text;
    }

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        std::vector<Message> phrases = {moversText(puzzle)};
        if (rules.aim == Aim::Check) {
            phrases.push_back(phrase("Capture", "gives check"));
        } else if (rules.aim == Aim::Stars) {
            phrases.push_back(phrase("Capture", "only the stars count"));
        }
        if (rules.safe) {
            phrases.push_back(phrase("Capture", "never under attack"));
        }
        if (rules.chain) {
            phrases.push_back(phrase("Capture", "every move takes"));
        }
        if (rules.closed) {
            phrases.push_back(phrase("Capture", "returns to the start"));
        }
        return phrases;
    }

    Traits ownTraits(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        const auto guardsALine = [](const Man* man) {
            return man->side == Side::Black && man->rays.slides();
        };
        return {.holesOnlyHinder =
                    !rules.safe || std::ranges::none_of(rules.men.on(puzzle.board), guardsALine),
                .holesOnlyBlockMoves = rules.aim != Aim::Check,
                .blackGuards = rules.safe,
                .everyMoveTakes = rules.chain,
                .seeksPrey = true,
                .givesCheck = rules.aim == Aim::Check,
                .seeksOnlyStars = rules.aim == Aim::Stars,
                .returnsHome = rules.closed};
    }

    std::optional<Message> invitation(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        if (rules.aim == Aim::Check) {
            return newGame(puzzle)->isSolved()
                       ? std::optional(phrase("Capture", "The king is in check already. Move a "
                                                         "piece, or put one in the way."))
                       : std::nullopt;
        }
        if (rules.targetCount(puzzle.board) > 0) {
            return std::nullopt;
        }
        return rules.aim == Aim::Stars
                   ? phrase("Capture", "Paint some stars to collect.")
                   : phrase("Capture", "Paint some pawns to take, or one star to find the "
                                       "shortest way there.");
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
        if (men(puzzle).walker() == nullptr) {
            return {phrase("Capture", "Every sequence of moves counts, so the same moves in "
                                      "another order are another solution."),
                    Likeness::Reordering,
                    phrase("Capture", "All best solutions make the same moves, apart from their "
                                      "order.")};
        }
        return PuzzleType::convention(puzzle);
    }

    std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) const override {
        const Rules rules = Rules::of(sample);
        const int legs = rules.targetCount(sample.board) + (rules.closed ? 1 : 0);
        if (length < legs) {
            return reason::oneTargetAMove(legs);
        }
        if (rules.closed && rules.piece().kind() == Piece::Kind::Leaper && length % 2 != 0) {
            return phrase("Capture", "This piece needs an even number of moves to get back to its "
                                     "first square.");
        }
        if (rules.chain && length > sample.board.count(rules.men.symbols(Role::Prey))) {
            return phrase("Capture", "Every move must take a piece or a star, and there are not so "
                                     "many.");
        }
        if (!isPlainHunt(sample)) {
            return std::nullopt;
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
        return isPlainHunt(puzzle) ? Specialist{capture::search, capture::stateSpace}
                                   : Specialist{searchRaid, raidSpace};
    }

private:
    std::vector<Message> ownProblems(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        std::vector<Message> found;
        const std::vector<Square> movers = puzzle.board.find(rules.men.symbols(Role::Mover));
        if (movers.empty()) {
            found.push_back(askForAMover(puzzle, rules));
        }
        if (rules.aim == Aim::Check) {
            if (std::vector<Square> kings = rules.men.blackKingsOn(puzzle.board); kings.empty()) {
                found.push_back(phrase("Capture", "The aim is to give check, but there is no "
                                                  "black king."));
            } else if (kings.size() > 1) {
                std::swap(kings[0], kings[1]);
                found.push_back(phrase("Capture", "The aim is to check one black king, but there "
                                                  "is one on %1 and another on %2.")
                                    .arg(puzzle.board.name(kings[1]))
                                    .arg(puzzle.board.name(kings[0]))
                                    .about(kings));
            }
        }
        if (rules.closed && rules.aim == Aim::Check) {
            found.push_back(phrase("Capture", "A check ends the puzzle, so there can be no return "
                                              "to the start."));
        } else if (rules.closed && movers.size() > 1 && !puzzle.men.isEmpty()) {
            found.push_back(pluralPhrase("Capture", "A return to the start is for one piece, but "
                                                    "%n piece(s) can move.")
                                .count(static_cast<int>(movers.size()))
                                .about(movers));
        }
        return found;
    }
};

} // namespace

const PuzzleType& type() {
    static const CaptureType instance;
    return instance;
}

} // namespace caracole::capture
