#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "tests/support/toy_type.h"
#include "tests/support/verdicts.h"

namespace caracole {

class GeneralSearchTest : public QObject {
    Q_OBJECT

    static void byTheRules(const SearchStart& position, SearchContext& context) {
        typeOf(position.puzzle).searchByTheRules(position, context);
    }

    static std::vector<std::uint64_t> stateOf(const Game& game) {
        std::vector<std::uint64_t> words{static_cast<std::uint64_t>(game.length()),
                                         game.isSolved() ? 1U : 0U};
        game.describeState(words);
        return words;
    }

    /// Every sequence of moves, with no table.
    static std::int64_t finishesIn(const Game& game, int moves) {
        if (moves == 0) {
            return game.isSolved() ? 1 : 0;
        }
        std::int64_t count = 0;
        for (const Move move : game.legalMoves()) {
            const auto next = game.clone();
            next->play(move);
            count += finishesIn(*next, moves - 1);
        }
        return count;
    }

private slots:
    void agreesWithBruteForceOnEveryType() {
        Random random(1);
        for (const PuzzleType* type : puzzleTypes()) {
            int solvable = 0;
            for (int round = 0; round < testing::caseCount(100); ++round) {
                const Puzzle puzzle = testing::tinyPuzzle(random, type->description().id);
                const Solution played =
                    round % 2 == 0 ? Solution() : testing::randomBeginning(random, puzzle, 3);
                const std::optional<int> optimum = testing::optimumByBruteForce(puzzle, played);
                const Outcome outcome = solveWith(byTheRules, puzzle, {.played = played});
                QCOMPARE(testing::flawInProof(puzzle, outcome, optimum), QByteArray());
                if (round % 10 == 0) {
                    QCOMPARE(testing::flawWhenCutShort(byTheRules, puzzle, optimum), QByteArray());
                }
                solvable += optimum ? 1 : 0;
            }
            QVERIFY(solvable > 0);
        }
    }

    void findsPublishedValues() {
        const Board guarini = testing::boardOf("B.B/.../W.W");
        for (const auto& [puzzle, optimum] :
             {std::pair(testing::makePuzzle("swap", guarini), 16),
              {testing::makePuzzle("swap", guarini, {{"count", "plays"}}), 7},
              {testing::makePuzzle("tour", Board(4, 4)), 15}}) {
            QCOMPARE(testing::flawInProof(puzzle, solveWith(byTheRules, puzzle), optimum),
                     QByteArray());
        }
    }

    void takingBackRestoresEveryRule() {
        Random random(2);
        int takenBack = 0;
        for (int round = 0; round < testing::caseCount(400); ++round) {
            const Puzzle puzzle =
                testing::tinyPuzzle(random, random.pick(puzzleTypes())->description().id);
            const auto game = typeOf(puzzle).newGame(puzzle);
            game->replay(testing::randomBeginning(random, puzzle, random.below(12)));
            const std::vector<Move> moves = game->legalMoves();
            const std::vector<std::uint64_t> state = stateOf(*game);
            for (const Move move : moves) {
                const Change change = game->make(move);
                QVERIFY(stateOf(*game) != state);
                game->takeBack(change);
                QVERIFY2(stateOf(*game) == state && game->legalMoves() == moves,
                         testing::describe(puzzle));
                ++takenBack;
            }
        }
        QVERIFY(takenBack > 0);
    }

    void solvesAndCountsATypeThatHasOnlyRules() {
        const testing::RaceType race;
        const ExtraType registration(race);
        Random random(3);
        int counted = 0;
        for (int round = 0; round < testing::caseCount(100); ++round) {
            Board board = testing::holedBoard(random, 4, 3, 10);
            testing::scatter(random, board, 'R', 2);
            testing::scatter(random, board, 'x', 2);
            const Puzzle puzzle = testing::makePuzzle(
                "race", board, {{"piece", random.percent(50) ? "rook" : "knight"}});
            const Outcome outcome = solve(puzzle);
            QVERIFY2(outcome.isProved(), testing::describe(puzzle));
            const auto game = race.newGame(puzzle);
            for (int moves = 0; moves < outcome.length.value_or(5); ++moves) {
                QCOMPARE(finishesIn(*game, moves), 0);
            }
            if (outcome.length) {
                const Count count = countSolutions(puzzle, outcome, {});
                QVERIFY(count.isExact);
                QCOMPARE(count.solutions.size(), finishesIn(*game, *outcome.length));
                ++counted;
            }
        }
        QVERIFY(counted > 0);
    }
};

CARACOLE_SUITE(GeneralSearchTest)

} // namespace caracole

#include "general_search_test.moc"
