#include "solver/puzzles/registry.h"
#include "solver/study/maps/distance_map.h"
#include "tests/solver/maps/samples.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <map>

namespace caracole {

class DistanceTest : public QObject {
    Q_OBJECT

    using Distances = std::map<Square, int>;

    static DistanceMap mapOf(const Puzzle& puzzle, Square origin) {
        const PuzzleType& type = typeOf(puzzle);
        const Men men = type.men(puzzle);
        const char cell = puzzle.board.at(origin);
        Movement movement(men, type.traits(puzzle),
                          men.is(cell, Role::Mover) ? men[cell] : men.firstMover());
        movement.avoidGuards(puzzle.board);
        return {puzzle.board, movement, origin};
    }

    /// Plays on by the puzzle's own rules, wherever that reaches a square no later than before.
    static void playOn(const Game& game, int moves, int slack, Distances& fewest) {
        for (const Move move : game.legalMoves()) {
            const auto [entry, isNew] = fewest.emplace(move.to, moves + 1);
            if (isNew || moves + 1 < entry->second + slack) {
                entry->second = std::min(entry->second, moves + 1);
                const auto next = game.clone();
                next->play(move);
                playOn(*next, moves + 1, slack, fewest);
            }
        }
    }

private slots:
    void agreesWithPlayingByTheRules() {
        Random random(1);
        for (int left = testing::caseCount(240); left > 0; --left) {
            const bool isLoop = left % 3 == 0;
            const Puzzle puzzle = testing::smallPuzzle(random, isLoop ? "loop" : "capture");
            const std::optional<Square> origin = puzzle.board.findFirst(testing::walker);
            if (!origin) {
                continue;
            }
            Distances fewest = {{*origin, 0}};
            // The loop's rook may need to reach a square late, to leave it the other way.
            playOn(*typeOf(puzzle).newGame(puzzle), 0, isLoop ? puzzle.board.area() : 0, fewest);
            const DistanceMap map = mapOf(puzzle, *origin);
            for (int index = 0; index < puzzle.board.area(); ++index) {
                const Square square = puzzle.board.square(index);
                QVERIFY2(map.to(square) == (fewest.contains(square) ? std::optional(fewest[square])
                                                                    : std::nullopt),
                         testing::describe(puzzle));
            }
        }
    }

    void looksThroughOtherPiecesThatMove() {
        const Puzzle rooks =
            testing::makePuzzle("swap", testing::boardOf("WB.#."), {{"piece", "rook"}});
        const DistanceMap map = mapOf(rooks, {0, 0});
        QCOMPARE(map.to({0, 2}), 1);
        QVERIFY(!map.to({0, 4}));
        QVERIFY(!mapOf(rooks, {0, 3}).to({0, 2}));
    }

    void slidesOverAGuardedSquareButNeverStopsOnIt() {
        const Puzzle puzzle = testing::chessPuzzle("capture", "#.p/R../#.#", {{"safe", "yes"}});
        const DistanceMap map = mapOf(puzzle, {1, 0});
        QVERIFY(!map.to({1, 1}));
        QCOMPARE(map.to({1, 2}), 1);
        QCOMPARE(map.to({2, 1}), 4);
    }

    void landsOnlyOnMenWhereEveryMoveTakes() {
        const Puzzle puzzle = testing::chessPuzzle("capture", ".pp/.../R.p", {{"chain", "yes"}});
        const DistanceMap map = mapOf(puzzle, {2, 0});
        QVERIFY(!map.to({2, 1}));
        QCOMPARE(map.to({0, 1}), 3);
    }

    void crossesALargeBoardWithASlider() {
        const Puzzle queen = testing::makePuzzle("capture", Board(300, 300), {{"piece", "queen"}});
        QCOMPARE(mapOf(queen, {7, 100}).farthest(), 2);
    }
};

CARACOLE_SUITE(DistanceTest)

} // namespace caracole

#include "distance_test.moc"
