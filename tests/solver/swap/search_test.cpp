#include "solver/puzzles/swap/search.h"

#include "tests/solver/swap/samples.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::swapping {

/// The whole search, on boards beyond brute force too.
class SearchTest : public QObject {
    Q_OBJECT

    static constexpr const char* sixKnights = "BBB/.../.../WWW";

    static QByteArray flaw(const Puzzle& puzzle, std::optional<int> optimum) {
        return testing::flawInProof(puzzle, solve(puzzle, {.limits = {.seconds = 600}}), optimum);
    }

    /// Stops at the first solution, or else after this much work.
    static bool findsASolution(const Puzzle& puzzle, std::int64_t work) {
        std::atomic<bool> stop = false;
        const Observer observer{&stop, [&](const Outcome& now) { stop = now.length.has_value(); }};
        return solve(puzzle, {.limits = {.work = work}, .observer = observer}).length.has_value();
    }

    static Puzzle facingRanks(int side, int ranks, int files,
                              const testing::OptionValues& settings) {
        Board board(side, side);
        for (Square square; square.row < ranks; ++square.row) {
            for (square.column = 0; square.column < files; ++square.column) {
                board.set(square, testing::black);
                board.set({side - 1 - square.row, square.column}, testing::white);
            }
        }
        return testing::makePuzzle("swap", board, settings);
    }

private slots:
    void aGoalThatRotatesTheLettersIsNoMirrorImage() {
        const Puzzle puzzle = swapPuzzle("..C./.A##/..ED", {}, "..D./.C##/..AE");
        QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), 12), QByteArray());
    }

    void sixKnightsDependOnTheRules() {
        QCOMPARE(flaw(swapPuzzle(sixKnights), 16), QByteArray());
        QCOMPARE(flaw(swapPuzzle(sixKnights, {{"turns", "white-first"}}), 18), QByteArray());
        QCOMPARE(flaw(swapPuzzle(sixKnights, {{"turns", "white-first"}, {"safe", "yes"}}), 22),
                 QByteArray());
        QCOMPARE(flaw(swapPuzzle(sixKnights, {{"count", "plays"}}), 8), QByteArray());
    }

    void publishedPuzzles() {
        // Guarini's puzzle and the bishops: Dudeney, Amusements in Mathematics, 341 and 327.
        QCOMPARE(flaw(swapPuzzle("W.W/.../B.B"), 16), QByteArray());
        QCOMPARE(flaw(swapPuzzle("W.W/.../B.B", {{"count", "plays"}}), 7), QByteArray());
        const testing::OptionValues bishops = {
            {"piece", "bishop"}, {"turns", "white-first"}, {"safe", "yes"}};
        QCOMPARE(flaw(swapPuzzle("BBBB/..../..../..../WWWW", bishops), 36), QByteArray());
        // From the games The 11th Hour and The 7th Guest.
        QCOMPARE(flaw(swapPuzzle("B###/...W/BW.#/..##"), 40), QByteArray());
        QCOMPARE(flaw(swapPuzzle("BBBBW/BBBWW/BB.WW/BBWWW/BWWWW"), 36), QByteArray());
        // Richard Guy, SeqFan list, October 2010.
        QCOMPARE(flaw(swapPuzzle("ABC/.../DEF", {}, "DEF/.../ABC"), std::nullopt), QByteArray());
        QCOMPARE(flaw(swapPuzzle("ABCD/..../EFGH", {}, "EFGH/..../ABCD"), 32), QByteArray());
        // The sample of UVa 10422.
        QCOMPARE(
            flaw(swapPuzzle("BWBBW/WB.BB/BWBBB/WBWWB/WWWWW", {}, "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW"),
                 7),
            QByteArray());
    }

    void twoFullRanksTake96() { QCOMPARE(flaw(facingRanks(8, 2, 8, {}), 96), QByteArray()); }

    void settlesEverySample() {
        for (const Sample& sample : samples()) {
            const Outcome outcome = sample.solveWith(search);
            QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum), QByteArray());
        }
    }

    void rotatingAndMirroringKeepTheOptimum() {
        Random random(3);
        int solvable = 0;
        for (int round = testing::caseCount(12); round > 0; --round) {
            const Board bare = testing::holedBoard(random, 8, 9, 8);
            const testing::OptionValues settings = {
                {"turns", round % 3 == 0 ? "black-first" : "any"}};
            Puzzle puzzle = scatteredPuzzle(random, bare, "WWWWWWWWWWBBBBBBBBBB", settings);
            const Outcome outcome = solve(puzzle);
            QVERIFY2(outcome.isProved(), testing::describe(puzzle));
            solvable += outcome.length ? 1 : 0;
            for (const auto turn : {&Board::rotatedClockwise, &Board::mirroredLeftToRight}) {
                puzzle.goal = (goalOf(puzzle).*turn)();
                puzzle.board = (puzzle.board.*turn)();
                QCOMPARE(flaw(puzzle, outcome.length), QByteArray());
            }
        }
        QVERIFY(solvable > 0);
    }

    void aStoredSolutionIsBeatenOrProved() {
        Puzzle puzzle = facingRanks(6, 1, 6, {});
        const Outcome outcome = solve(puzzle);
        puzzle.solution = *outcome.solution;
        QCOMPARE(flaw(puzzle, outcome.length), QByteArray());
        const Move first = puzzle.solution.moves.front();
        puzzle.solution.moves.insert(puzzle.solution.moves.begin(),
                                     {first, {first.to, first.from}});
        QCOMPARE(flaw(puzzle, outcome.length), QByteArray());
    }

    void claimsStayTrueWhenCutShort() {
        const auto flawWhenCut = [](const Puzzle& puzzle, int optimum) {
            return testing::flawWhenCutShort(search, puzzle, optimum);
        };
        QCOMPARE(flawWhenCut(facingRanks(8, 2, 8, {}), 96), QByteArray());
        QCOMPARE(flawWhenCut(swapPuzzle("B###/...W/BW.#/..##"), 40), QByteArray());
        QCOMPARE(flawWhenCut(swapPuzzle(sixKnights, {{"count", "plays"}}), 8), QByteArray());
        QCOMPARE(
            flawWhenCut(swapPuzzle(sixKnights, {{"turns", "white-first"}, {"safe", "yes"}}), 22),
            QByteArray());
    }

    void crowdedBoardsGetASolutionAtOnce() {
        Random random(4);
        for (const char* piece : {"knight", "king", "wazir", "rook"}) {
            for (const int gaps : {1, 2, 12}) {
                const std::string pieces =
                    std::string(70, testing::white) + std::string(74 - gaps, testing::black);
                const Puzzle puzzle =
                    scatteredPuzzle(random, Board(12, 12), pieces, {{"piece", piece}});
                QVERIFY2(findsASolution(puzzle, 1'000'000), testing::describe(puzzle));
            }
        }
    }

    void largeBoardsGetASolutionUnderEveryRule() {
        QVERIFY(findsASolution(facingRanks(300, 1, 128, {}), 5'000'000));
        QVERIFY(findsASolution(facingRanks(40, 2, 40, {{"turns", "white-first"}}), 5'000'000));
        QVERIFY(findsASolution(facingRanks(40, 2, 40, {{"count", "plays"}}), 5'000'000));
        QVERIFY(findsASolution(
            facingRanks(40, 1, 40, {{"turns", "white-first"}, {"piece", "rook"}}), 5'000'000));
        QVERIFY(findsASolution(facingRanks(200, 1, 10, {{"safe", "yes"}}), 20'000'000));
        QVERIFY(findsASolution(facingRanks(20, 1, 20, {{"safe", "yes"}}), 20'000'000));
    }

    void oddBoardsAreSettled() {
        QCOMPARE(flaw(swapPuzzle("#"), 0), QByteArray());
        QCOMPARE(flaw(swapPuzzle("A"), 0), QByteArray());
        QCOMPARE(flaw(swapPuzzle("WB", {{"piece", "leaper 7,11"}}), std::nullopt), QByteArray());
        const std::string gap(998, letter::empty);
        QCOMPARE(flaw(swapPuzzle("W" + gap + "B", {{"piece", "king"}}), std::nullopt),
                 QByteArray());
        QCOMPARE(flaw(swapPuzzle("W." + gap, {{"piece", "king"}}, gap + ".W"), 999), QByteArray());
        QCOMPARE(flaw(swapPuzzle("W." + gap, {{"piece", "rook"}}, gap + ".W"), 1), QByteArray());
    }
};

CARACOLE_SUITE(SearchTest)

} // namespace caracole::swapping

#include "search_test.moc"
