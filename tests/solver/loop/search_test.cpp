#include "solver/puzzles/loop/search.h"

#include "solver/puzzles/loop/drawing.h"
#include "tests/solver/loop/engines.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::loop {

class LoopSearchTest : public QObject {
    Q_OBJECT

    static Puzzle holedPuzzle(int seed, int rows, int columns, int holePercent) {
        Random random(seed);
        return testing::makePuzzle("loop", testing::holedBoard(random, rows, columns, holePercent));
    }

    static std::string reasonFor(const Board& board) {
        return solve(testing::makePuzzle("loop", board)).reason().english();
    }

private slots:
    void agreesWithBruteForce() {
        Random random(1);
        for (int left = testing::caseCount(1500); left > 0; --left) {
            const Sample sample = randomSample(random, 8);
            const Outcome outcome = solve(sample.puzzle, {.played = sample.played});
            const std::optional<int> optimum = bruteForce(sample.puzzle.board, sample.played);
            QCOMPARE(testing::flawInProof(sample.puzzle, outcome, optimum), QByteArray());
            QVERIFY(sample.isKeptBy(outcome));
        }
    }

    void agreesWithTheSweepAloneOnWiderBoards() {
        Random random(2);
        for (int left = testing::caseCount(300); left > 0; --left) {
            const Sample sample = randomSample(random, 18);
            const Outcome outcome = solve(sample.puzzle, {.played = sample.played});
            QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sweepAlone(sample).length),
                     QByteArray());
            QVERIFY(sample.isKeptBy(outcome));
        }
    }

    void rotatingAndMirroringKeepTheOptimum() {
        for (int seed = 0; seed < testing::caseCount(10); ++seed) {
            Puzzle puzzle = holedPuzzle(seed, 24, 27, 3 + seed % 10);
            const std::optional<int> optimum = solve(puzzle).length;
            QVERIFY(optimum);
            for (int turn = 0; turn < 3; ++turn) {
                puzzle.board = turn == 1 ? puzzle.board.mirroredLeftToRight()
                                         : puzzle.board.rotatedClockwise();
                QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), optimum), QByteArray());
            }
        }
    }

    void claimsNothingFalseWhenCutShort() {
        for (const Puzzle& puzzle :
             {holedPuzzle(1, 9, 10, 5), holedPuzzle(2, 16, 17, 3), holedPuzzle(3, 20, 20, 15)}) {
            const std::optional<int> optimum = sweepAlone({puzzle, {}}).length;
            QCOMPARE(testing::flawWhenCutShort(search, puzzle, optimum), QByteArray());
        }
    }

    void provesAStoredSolutionOrBeatsIt() {
        Puzzle puzzle = holedPuzzle(4, 16, 16, 3);
        const Outcome best = solve(puzzle);
        const Outcome first = onEachRegion({puzzle, {}}, drawFirstLoop);
        QVERIFY(first.length.value() < best.length.value());
        for (const Outcome& stored : {best, first}) {
            puzzle.solution = *stored.solution;
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), best.length), QByteArray());
        }
    }

    // IMO Shortlist 2009 C6.
    void buildsTheOlympiadLoop() {
        const Puzzle puzzle = testing::makePuzzle("loop", Board(999, 999));
        QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), 996'000), QByteArray());
    }

    void provesTheThinnestBoards() {
        for (const auto& [rows, optimum] :
             {std::pair<int, std::optional<int>>{1, std::nullopt}, {2, 4}, {3, 4}}) {
            const Puzzle puzzle = testing::makePuzzle("loop", Board(rows, 1000));
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), optimum), QByteArray());
        }
    }

    void keepsImprovingOnABoardTooWideToSweep() {
        const Puzzle puzzle = holedPuzzle(5, 100, 100, 3);
        const Outcome early = solve(puzzle, {.limits = {.work = 3'000'000}});
        const Outcome late = solve(puzzle, {.limits = {.work = 20'000'000}});
        QCOMPARE(late.ending, Ending::WorkLimit);
        QVERIFY(late.length.value() > early.length.value() &&
                late.bound.value() < early.bound.value());
        QVERIFY(late.length > late.bound.value_or(0) * 95 / 100);
    }

    // No comb passes these first squares, and a depth-first search from them finds little.
    void fillsALargeBoardFromBesideACorner() {
        for (const Square first : {Square{0, 1}, Square{1, 0}, Square{200, 199}, Square{1, 200}}) {
            Puzzle puzzle = testing::makePuzzle("loop", Board(201, 201));
            puzzle.board.set(first, testing::walker);
            QVERIFY(solve(puzzle, {.limits = {.work = 2'000'000}}).length > 200 * 200 * 9 / 10);
        }
    }

    void goesOnImprovingWithoutMemoryForAProof() {
        const Puzzle puzzle = holedPuzzle(6, 200, 200, 3);
        const Outcome outcome =
            solve(puzzle, {.limits = {.bytes = 2 * mebibyte, .work = 10'000'000}});
        QCOMPARE(outcome.ending, Ending::WorkLimit);
        QVERIFY(outcome.length > 200 * 200 * 3 / 4);
    }

    void givesTheReasonThatApplies() {
        QVERIFY(reasonFor(Board(9, 9))
                    .ends_with("16 squares of the rarest kind, so it has at most 64."));
        QVERIFY(reasonFor(Board(7, 11)).ends_with("there are 15."));
        QVERIFY(reasonFor(Board(7, 8)).ends_with("two columns."));
        QVERIFY(reasonFor(Board(8, 7)).ends_with("two rows."));
        QVERIFY(reasonFor(Board(8, 8)).starts_with("An exhaustive search rules out 56 squares"));
        QVERIFY(reasonFor(testing::boardOf("..#/..k")).ends_with("back to c1."));
        QVERIFY(reasonFor(testing::boardOf(".../.#./...")).ends_with("of this board."));
    }

    void marksTheSquaresThatTheReasonCounts() {
        const auto marked = [](int rows, int columns) {
            return solve(testing::makePuzzle("loop", Board(rows, columns))).reason().squares();
        };
        QVERIFY((marked(5, 5) == std::vector<Square>{{1, 1}, {1, 3}, {3, 1}, {3, 3}}));
        QCOMPARE(std::ssize(marked(7, 11)), 15);
        QCOMPARE(std::ssize(marked(7, 8)), 3 * 8);
        QCOMPARE(std::ssize(marked(8, 7)), 8 * 3);
    }
};

CARACOLE_SUITE(LoopSearchTest)

} // namespace caracole::loop

#include "search_test.moc"
