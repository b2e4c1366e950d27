#include "solver/puzzles/built_in.h"
#include "solver/puzzles/swap/grouping.h"
#include "solver/puzzles/swap/mixed/search.h"
#include "solver/puzzles/swap/search.h"
#include "solver/puzzles/swap/task.h"

#include <algorithm>
#include <set>

namespace caracole::swapping {
namespace {

constexpr int mostPieces = 256;

Men usualMen() {
    const auto knight = [](char symbol, Message name, Side side) {
        return Man{{symbol, std::move(name), side}}.as(Piece());
    };
    std::vector<Man> rows = {knight('W', phrase("Swap", "White"), Side::White),
                             knight('B', phrase("Swap", "Black"), Side::Black)};
    for (const char symbol : std::string_view("ACDEFGHIJKLMNOPQRSTUVXYZ")) {
        rows.push_back(
            knight(symbol, phrase("Swap", "Piece %1").arg(std::string(1, symbol)), Side::Neutral));
    }
    return Men(std::move(rows));
}

Role roleOf(const Definition& man) {
    return man.piece.kind() == Piece::Kind::Pawn ? Role::Obstacle : Role::Mover;
}

/// A partial goal asks only that White takes the places of its black twins.
std::optional<Board> goalFor(const Puzzle& puzzle) {
    const Rules rules = Rules::of(puzzle);
    if (!rules.partial) {
        return std::nullopt;
    }
    Board goal = puzzle.board;
    for (const Square square : goal.find(rules.men.symbols())) {
        goal.set(square, letter::empty);
    }
    for (const auto& [white, black] : twinsOf(puzzle, rules.men)) {
        for (const Square square : puzzle.board.find(black->symbol)) {
            goal.set(square, white->symbol);
        }
    }
    return goal;
}

std::optional<Message> whyPointless(const Puzzle& sample) {
    const Men men = Rules::of(sample).men;
    const std::vector<Twins> twins = twinsOf(sample, men);
    for (const auto& [white, black] : twins) {
        if (white->role != Role::Mover) {
            return phrase("Swap", "Pawns stand still in a swap, so they cannot change places.");
        }
    }
    if (twins.empty()) {
        return phrase("Swap", "There must be a white and a black piece of one kind, to change "
                              "places.");
    }
    return std::nullopt;
}

Description describe() {
    const Men men = usualMen();
    const std::string pair = men.symbols(Side::White) + men.symbols(Side::Black);
    const char lettered = men.symbols(Side::Neutral).front();
    return {
        .id = "swap",
        .name = phrase("Swap", "Swap the knights"),
        .task = phrase("Swap", "Swap the white and black knights in as few moves as you can."),
        .objective = Objective::Fewest,
        .men = men,
        .casting = Casting{.roleOf = roleOf, .takesNeutrals = true},
        .options = Rules::options(),
        .quotas = {{[](const Man& /*man*/) { return true; }, mostPieces,
                    phrase("Swap", "A swap can have at most %1 pieces.").arg(mostPieces)}},
        .recipe =
            {.rows = 4,
             .columns = 4,
             .ingredients = {{"pieces", phrase("Swap", "Pieces a side"), pair, 1, 2, 20},
                             {"lettered", phrase("Swap", "Lettered pieces"), {lettered}, 0, 0, 20}},
             .chessmen = "XRxr",
             .variations = {{.key = "partial", .value = "yes", .leastLength = 6}},
             .goalFor = goalFor,
             .whyPointless = whyPointless},
    };
}

std::optional<Message> mismatchOfSides(const Puzzle& puzzle, const Men& men) {
    std::set<const Man*> paired;
    for (const auto& [white, black] : twinsOf(puzzle, men)) {
        if (!paired.insert(white).second || !paired.insert(black).second) {
            return phrase("Swap", "%1: two letters of one side stand for this piece, so it is not "
                                  "clear who changes places. Use one letter, or paint a goal.")
                .arg(white->pieceName)
                .about(puzzle.board.find(std::string{white->symbol, black->symbol}));
        }
    }
    for (const auto& [white, black] : twinsOf(puzzle, men)) {
        const int whites = puzzle.board.count({&white->symbol, 1});
        const int blacks = puzzle.board.count({&black->symbol, 1});
        if (whites == blacks) {
            continue;
        }
        Message text = phrase("Swap", "The goal is to exchange the colours, so the sides must be "
                                      "equal: White has %1 and Black has %2.")
                           .arg(whites)
                           .arg(blacks);
        return puzzle.men.isEmpty()
                   ? text
                   : phrase("Swap", "%1: %2")
                         .arg(white->pieceName)
                         .arg(std::move(text))
                         .about(puzzle.board.find(whites > blacks ? white->symbol : black->symbol));
    }
    return std::nullopt;
}

std::optional<Message> mismatchWithGoal(const Puzzle& puzzle, const Rules& rules) {
    for (const Man& man : rules.men.rows()) {
        const int onBoard = puzzle.board.count({&man.symbol, 1});
        const int inGoal = puzzle.goal->count({&man.symbol, 1});
        if (rules.partial && onBoard < inGoal) {
            return phrase("Swap", "The goal cannot show more pieces than there are. "
                                  "%1: %2 at the start, %3 in the goal.")
                .arg(man.name)
                .arg(onBoard)
                .arg(inGoal)
                .about(puzzle.goal->find(man.symbol));
        }
        if (!rules.partial && onBoard != inGoal) {
            return phrase("Swap", "The start and the goal need the same pieces. "
                                  "%1: %2 at the start, %3 in the goal.")
                .arg(man.name)
                .arg(onBoard)
                .arg(inGoal)
                .about(puzzle.board.find(man.symbol));
        }
    }
    return std::nullopt;
}

bool hasOnlyKnights(const Puzzle& puzzle) {
    const Men men = type().men(puzzle);
    return std::ranges::all_of(men.on(puzzle.board),
                               [](const Man* man) { return man->piece() == Piece(); });
}

Message aimOf(const Puzzle& puzzle, const Rules& rules) {
    if (!puzzle.goal) {
        return hasOnlyKnights(puzzle)
                   ? type().description().task
                   : phrase("Swap", "Swap the white and black pieces in as few moves as you can.");
    }
    return rules.partial
               ? phrase("Swap",
                        "Get the right piece onto each marked square in as few moves as you can. "
                        "The other pieces may end anywhere.")
               : phrase("Swap",
                        "Bring every piece to its marked square in as few moves as you can.");
}

class SwapType final : public PuzzleType {
public:
    SwapType() : PuzzleType(describe()) {}

    std::optional<Board> goal(const Puzzle& puzzle) const override { return goalOf(puzzle); }

    std::optional<Message> invitation(const Puzzle& puzzle) const override {
        if (!newGame(puzzle)->isSolved()) {
            return std::nullopt;
        }
        if (puzzle.goal && Rules::of(puzzle).partial &&
            puzzle.goal->count(men(puzzle).symbols()) == 0) {
            return phrase("Swap", "Paint the goal: only the pieces that must arrive.");
        }
        return puzzle.board.count(men(puzzle).symbols()) == 0
                   ? phrase("Swap", "Paint some white and black pieces to change places.")
                   : phrase("Swap", "Every piece stands on its goal already. Paint another goal, "
                                    "or some white and black pieces.");
    }

    Message name(const Puzzle& puzzle) const override {
        if (Rules::of(puzzle).partial) {
            return phrase("Swap", "Reach the goal");
        }
        return hasOnlyKnights(puzzle) ? description().name : phrase("Swap", "Swap the pieces");
    }

    Message task(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        Message text = aimOf(puzzle, rules);
        if (rules.firstTurn) {
            text = followedBy(
                text, rules.firstTurn == Side::White
                          ? phrase("Swap", "White and Black take turns, and White starts.")
                          : phrase("Swap", "White and Black take turns, and Black starts."));
        }
        if (rules.safe) {
            text =
                followedBy(text, phrase("Swap", "White and Black must never attack each other."));
        }
        if (rules.countsPlays) {
            text = followedBy(
                text, phrase("Swap", "While the same piece keeps moving, that counts as one."));
        }
        return text;
    }

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        std::vector<Message> phrases = {moversText(puzzle)};
        if (rules.firstTurn) {
            phrases.push_back(rules.firstTurn == Side::White
                                  ? phrase("Swap", "in turns from White")
                                  : phrase("Swap", "in turns from Black"));
        }
        if (rules.safe) {
            phrases.push_back(phrase("Swap", "no attacks"));
        }
        if (rules.countsPlays) {
            phrases.push_back(phrase("Swap", "a run of one piece counts once"));
        }
        if (rules.partial) {
            phrases.push_back(phrase("Swap", "only some must arrive"));
        }
        return phrases;
    }

    Traits ownTraits(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        const bool hasSliders = std::ranges::any_of(
            rules.men.on(puzzle.board), [](const Man* man) { return man->rays.slides(); });
        // A hole in a slider's way can block an attack, and so allow a move that was forbidden.
        return {.unit = rules.countsPlays ? Traits::Unit::Plays : Traits::Unit::Moves,
                .holesOnlyHinder = !hasSliders,
                .holesOnlyBlockMoves = true,
                .blackGuards = rules.safe,
                .whiteGuards = rules.safe,
                .firstTurn = rules.firstTurn,
                .hasPartialGoal = rules.partial};
    }

    Convention convention(const Puzzle& puzzle) const override {
        const Rules rules = Rules::of(puzzle);
        if (rules.countsPlays && !rules.firstTurn) {
            return {phrase("Swap",
                           "Every sequence of plays counts. A play is told by where it begins "
                           "and ends, not by the way between."),
                    Likeness::ReorderingOrReversal,
                    phrase("Swap", "All best solutions make the same plays, apart from their order "
                                   "and from playing the whole solution backwards.")};
        }
        return {phrase("Swap", "Every sequence of moves counts, so the same moves in another order "
                               "are another solution."),
                Likeness::ReorderingOrReversal,
                phrase("Swap", "All best solutions make the same moves, apart from their order and "
                               "from playing the whole solution backwards.")};
    }

    std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) const override {
        const Rules rules = Rules::of(sample);
        if (!sample.men.isEmpty() || sample.goal) {
            return std::nullopt;
        }
        if (const int movers =
                sample.board.count(rules.men.symbols(Side::White) + rules.men.symbols(Side::Black));
            length <= movers) {
            return phrase("Swap",
                          "Each of the %1 white and black pieces must move, and one of them "
                          "must first make room, so it takes at least %2.")
                .arg(movers)
                .arg(movers + 1);
        }
        const bool countsMoves = !rules.countsPlays || rules.firstTurn;
        if (countsMoves && rules.men.firstMover().piece().kind() == Piece::Kind::Leaper &&
            length % 2 != 0) {
            return phrase("Swap", "These pieces need an even number of moves to stand on the same "
                                  "squares again.");
        }
        return std::nullopt;
    }

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        return swapping::newGame(puzzle);
    }

    std::optional<Solution> readableOrder(const Puzzle& puzzle, const Solution& solution,
                                          std::size_t fixedMoves) const override {
        return groupedByPiece(puzzle, solution, fixedMoves);
    }

    std::optional<Specialist> engineFor(const Puzzle& puzzle) const override {
        return Task::takes(puzzle) ? Specialist{swapping::search, swapping::stateSpace}
                                   : Specialist{searchMixed, mixedSpace};
    }

private:
    std::vector<Message> ownProblems(const Puzzle& puzzle) const override {
        std::vector<Message> found;
        const Rules rules = Rules::of(puzzle);
        if (auto mismatch = puzzle.goal ? mismatchWithGoal(puzzle, rules)
                                        : mismatchOfSides(puzzle, rules.men)) {
            found.push_back(std::move(*mismatch));
        }
        const std::vector<Square> lettered = puzzle.board.find(rules.men.symbols(Side::Neutral));
        if ((rules.firstTurn || rules.safe) && !lettered.empty()) {
            found.push_back(phrase("Swap", "Rules about turns and attacks need white and black "
                                           "pieces only, but %1 has a lettered one.")
                                .arg(puzzle.board.name(lettered.front()))
                                .about(lettered));
        }
        return found;
    }
};

} // namespace

const PuzzleType& type() {
    static const SwapType instance;
    return instance;
}

} // namespace caracole::swapping
