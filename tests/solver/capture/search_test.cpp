#include "solver/puzzles/capture/search.h"

#include "solver/puzzles/capture/rules.h"
#include "tests/support/boards.h"
#include "tests/support/capture_brute_force.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::capture {

class CaptureSearchTest : public QObject {
    Q_OBJECT

    const std::vector<std::string> everyPiece_{"knight", "king",  "rook",  "bishop", "queen",
                                               "camel",  "zebra", "wazir", "ferz"};

    static Puzzle puzzleOf(std::string_view rows, const std::string& piece = "knight") {
        return testing::makePuzzle("capture", testing::boardOf(rows), {{"piece", piece}});
    }

    static QByteArray flawInSolving(const Puzzle& puzzle, std::optional<int> optimum) {
        return testing::flawInProof(puzzle, solve(puzzle), optimum);
    }

private slots:
    void findsPublishedOptima() {
        // The sample of UVa 11405.
        QCOMPARE(flawInSolving(puzzleOf("...pP.../..P..k.K/p.....p./...p..../"
                                        "...p..../......../.p....../........"),
                               3),
                 QByteArray());
        QCOMPARE(flawInSolving(puzzleOf(".....kp./......../...Kp.../.P...p../"
                                        ".p.....p/...p..../......../.p......"),
                               5),
                 QByteArray());
        // The six treasures of Perl Weekly Challenge 118.
        QCOMPARE(flawInSolving(puzzleOf("k......./......../....P.../......../"
                                        "..P...../.P....../PP....../.P......"),
                               11),
                 QByteArray());
    }

    void agreesWithBruteForce() {
        Random random(1);
        for (int trial = 0; trial < testing::caseCount(1500); ++trial) {
            const Puzzle puzzle = randomPuzzle(random, everyPiece_, 9);
            const Solution played = testing::randomBeginning(random, puzzle, trial % 4);
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle, {.played = played}),
                                          bruteForce(puzzle, played)),
                     QByteArray());
        }
    }

    void agreesWithBruteForceBeyondTheSubsetTable() {
        Random random(2);
        for (int trial = 0; trial < testing::caseCount(30); ++trial) {
            const std::array pieces{"rook", "queen", "knight"};
            const Puzzle puzzle = openField(random, 6, 14, pieces[trial % 3]);
            const Solution played = testing::randomBeginning(random, puzzle, trial % 2);
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle, {.played = played}),
                                          bruteForce(puzzle, played)),
                     QByteArray());
        }
    }

    void turningTheBoardKeepsTheOptimum() {
        Random random(3);
        for (const auto& [piece, pawns] : {std::pair("knight", 150), std::pair("zebra", 60),
                                           std::pair("wazir", 60), std::pair("rook", 16)}) {
            Puzzle puzzle = openField(random, 24, pawns, piece);
            const std::optional<int> optimum = solve(puzzle).length;
            QVERIFY(optimum);
            for (int turn = 1; turn < 8; ++turn) {
                puzzle.board = turn == 4 ? puzzle.board.mirroredLeftToRight()
                                         : puzzle.board.rotatedClockwise();
                QCOMPARE(flawInSolving(puzzle, optimum), QByteArray());
            }
        }
    }

    void claimsNothingFalseWhenCutShort() {
        Random random(4);
        for (const auto& [piece, pawns] : {std::pair("knight", 8), std::pair("knight", 100),
                                           std::pair("rook", 10), std::pair("rook", 16)}) {
            const Puzzle puzzle = openField(random, pawns > 20 ? 30 : 7, pawns, piece);
            QCOMPARE(testing::flawWhenCutShort(search, puzzle, solve(puzzle).length), QByteArray());
        }
    }

    void provesAStoredSolution() {
        Random random(5);
        for (const char* piece : {"knight", "rook"}) {
            Puzzle puzzle = openField(random, 8, 15, piece);
            const Outcome first = solve(puzzle);
            puzzle.solution = *first.solution;
            QCOMPARE(flawInSolving(puzzle, first.length), QByteArray());
        }
    }

    void namesThePawnsOutOfReach() {
        const Outcome centre = solve(puzzleOf("..P/.P./k.."));
        QCOMPARE(centre.reason().english(), "The pawn on b2 is out of reach: no moves lead there.");
        QCOMPARE(centre.reason().squares(), (std::vector<Square>{{1, 1}}));

        const Outcome colour = solve(puzzleOf("PPP/.../kP.", "bishop"));
        QCOMPARE(colour.reason().english(),
                 "The pawn on b3 is out of reach: your piece never leaves the squares of its own "
                 "colour. Your piece cannot reach 1 more pawn either.");
        QCOMPARE(colour.reason().squares().size(), 2);
    }

    void copesWithOddBoards() {
        QCOMPARE(flawInSolving(puzzleOf("k"), 0), QByteArray());
        QCOMPARE(flawInSolving(puzzleOf("k#/#P"), std::nullopt), QByteArray());
        QCOMPARE(flawInSolving(puzzleOf("k./.P", "leaper 7,1000"), std::nullopt), QByteArray());
        const std::string row = std::string(20, 'P') + "k" + std::string(179, 'P');
        QCOMPARE(flawInSolving(puzzleOf(row, "king"), 20 + 199), QByteArray());
        QCOMPARE(flawInSolving(puzzleOf(row, "rook"), 199), QByteArray());

        Board full(12, 12, testing::pawn);
        full.set({0, 0}, testing::walker);
        QCOMPARE(flawInSolving(testing::makePuzzle("capture", full, {{"closed", "yes"}}), 144),
                 QByteArray());
    }

    void measuresFarLegsWhenClustersNeedThem() {
        // Pawns at both ends of a hairpin, on a board large enough to try near legs.
        Board board(700, 1000, letter::hole);
        for (int column = 0; column < 1000; ++column) {
            board.set({0, column}, column < 40 ? testing::pawn : letter::empty);
            board.set({2, column}, column < 40 ? testing::pawn : letter::empty);
        }
        board.set({1, 999}, letter::empty);
        board.set({0, 100}, testing::walker);
        QCOMPARE(flawInSolving(testing::makePuzzle("capture", board, {{"piece", "wazir"}}),
                               100 + 999 + 2 + 999),
                 QByteArray());
    }

    void keepsItsFirstRouteWhenMemoryRunsOut() {
        Random random(6);
        const Outcome outcome =
            solve(openField(random, 100, 2000, "knight"), {.limits = {.bytes = 4 * mebibyte}});
        QCOMPARE(outcome.ending, Ending::MemoryLimit);
        QCOMPARE(outcome.status(), Status::Feasible);
    }
};

CARACOLE_SUITE(CaptureSearchTest)

} // namespace caracole::capture

#include "search_test.moc"
