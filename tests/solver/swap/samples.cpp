#include "tests/solver/swap/samples.h"

#include "tests/support/suite.h"
#include "tests/support/swap_brute_force.h"

#include <array>

namespace caracole::swapping {
namespace {

constexpr std::string_view pieceLetters = "WBACDEFGHIJKLMNOPQRSTUVXYZ";
constexpr std::string_view otherLetters = pieceLetters.substr(2);

/// The combinations of the rules come round in turn.
testing::OptionValues settingsFor(int number, Random& random) {
    const std::array pieces = {"knight", "knight", "knight", "wazir", "wazir", "king",
                               "rook",   "bishop", "queen",  "ferz",  "camel"};
    const std::array turns = {"any", "any", "white-first", "any", "black-first"};
    return {{"piece", random.pick(pieces)},
            {"turns", turns[number % 5]},
            {"safe", number % 3 == 0 ? "yes" : "no"},
            {"count", number % 4 == 0 ? "plays" : "moves"}};
}

Board smallBoard(Random& random) {
    for (;;) {
        Board board = testing::holedBoard(random, random.between(2, 4), random.between(3, 5),
                                          random.between(0, 30));
        if (const int squares = board.count("."); squares >= 4 && squares <= 12) {
            return board;
        }
    }
}

std::string somePieces(Random& random, int squares, const Rules& rules) {
    const bool isLettered = !rules.firstTurn && !rules.safe && random.percent(30);
    const int most = squares <= 8 && !rules.safe ? squares - 1 : (isLettered ? 4 : 5);
    std::string pieces;
    for (int left = random.between(2, std::min(most, squares - 1)); left > 0; --left) {
        pieces += pieceLetters[isLettered ? random.below(5) : left % 2];
    }
    return pieces;
}

/// The same squares are occupied, so the goal may be the start under other names.
Board withPiecesShuffled(Random& random, const Board& board) {
    const std::vector<Square> squares = board.find(pieceLetters);
    std::vector<Square> targets = squares;
    random.shuffle(targets);
    Board shuffled = board;
    for (std::size_t index = 0; index < squares.size(); ++index) {
        shuffled.set(targets[index], board.at(squares[index]));
    }
    return shuffled;
}

/// A goal that random moves have led to keeps the strict rules from making most samples impossible.
Sample makeSample(int number, Random& random) {
    const testing::OptionValues settings = settingsFor(number, random);
    const Board bare = smallBoard(random);
    const Rules rules = Rules::of(testing::makePuzzle("swap", bare, settings));
    Sample sample;
    Puzzle& puzzle = sample.puzzle;
    puzzle = scatteredPuzzle(random, bare, somePieces(random, bare.count("."), rules), settings);
    if (puzzle.board.count(otherLetters) > 0 && random.percent(40)) {
        puzzle.goal = withPiecesShuffled(random, puzzle.board);
    } else if (random.percent(35)) {
        puzzle.goal = boardAfter(puzzle, testing::randomBeginning(random, puzzle, 30));
    } else if (random.percent(50) && puzzle.board.count("W") == puzzle.board.count("B")) {
        puzzle.goal.reset();
    }
    if (random.percent(35)) {
        sample.played = testing::randomBeginning(random, puzzle, random.between(1, 4));
    }
    sample.optimum = BruteForce(puzzle).optimum(sample.played);
    return sample;
}

} // namespace

Puzzle swapPuzzle(std::string_view board, const testing::OptionValues& settings,
                  std::string_view goal) {
    Puzzle puzzle = testing::makePuzzle("swap", testing::boardOf(board), settings);
    if (!goal.empty()) {
        puzzle.goal = testing::boardOf(goal);
    }
    return puzzle;
}

Puzzle scatteredPuzzle(Random& random, const Board& bare, std::string_view pieces,
                       const testing::OptionValues& settings) {
    Puzzle puzzle = testing::makePuzzle("swap", bare, settings);
    puzzle.goal = bare;
    for (const char piece : pieces) {
        testing::scatter(random, puzzle.board, piece, 1);
        testing::scatter(random, *puzzle.goal, piece, 1);
    }
    return puzzle;
}

Board boardAfter(const Puzzle& puzzle, const Solution& moves) {
    const auto game = newGame(puzzle);
    game->replay(moves);
    return game->board();
}

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = [] {
        Random random(2026);
        std::vector<Sample> made(testing::caseCount(1500));
        for (int number = 0; number < std::ssize(made); ++number) {
            made[number] = makeSample(number, random);
        }
        return made;
    }();
    return all;
}

Search alone(MakeEngine make) {
    return [make](const SearchStart& position, SearchContext& context) {
        const Task task(position, context);
        Distances distances(task);
        for (const auto engine = make(task, distances); engine->advance();) {
            context.poll();
        }
    };
}

} // namespace caracole::swapping
