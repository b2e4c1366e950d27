#include "app/render/move_paths.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QMenuBar>
#include <QSlider>
#include <QTableView>

namespace caracole {

class WatchingTest : public QObject {
    Q_OBJECT

    static bool waitForASolution(testing::Rig& rig) {
        return testing::Rig::waitFor(
            [&] { return rig.workspace.solver().outcome().length.has_value(); });
    }

    static void watchWhileABetterSolutionArrives(testing::Rig& rig) {
        Puzzle puzzle = testing::makePuzzle("loop", Board(8, 8));
        puzzle.solution =
            Solution::along(std::vector<Square>{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}});
        rig.workspace.solver().setLimits({.work = 0});
        rig.load(puzzle);
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("Right");
        rig.workspace.solver().setLimits({});
        rig.pressButton("solveButton");
        QVERIFY(rig.waitForVerdict());
    }

private slots:
    void theSmallestWindowCutsNoTextOfTheVerdict() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("capture", testing::boardOf("..P/.../k.."), {{"limit", "2"}}));
        QVERIFY(rig.waitForVerdict());
        rig.window.resize(1, 1);
        QTest::qWait(50);
        for (const char* name : {"findings", "reason"}) {
            const QLabel* label = rig.find<QLabel>(name);
            QTRY_VERIFY(label->height() >= label->heightForWidth(label->width()));
        }
    }

    void thePanelsGrowWithTheWindowAndGiveTheirRoomBack() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        const auto measuresAt = [&](QSize size) {
            rig.window.resize(size);
            QTest::qWait(50);
            return std::array{rig.find("reason")->fontMetrics().height(),
                              rig.find("length")->fontMetrics().height(),
                              rig.find("task")->fontMetrics().height(),
                              rig.find<QTableView>("moveList")->rowHeight(0), rig.board->width()};
        };
        const auto small = measuresAt({1024, 700});
        QVERIFY2(rig.board->width() > 480, "the board has about half of a small window");
        const auto large = measuresAt({2560, 1440});
        QVERIFY(std::ranges::equal(small, large, std::less()) && large[1] > large[0]);
        QVERIFY(measuresAt({1024, 700}) == small);
    }

    void keysStepWhileTheBoardHasTheFocus() {
        testing::Rig rig;
        rig.click("b2", Qt::RightButton);
        QVERIFY(rig.waitForVerdict() && rig.board->hasFocus());
        rig.pressKeys("Right; PgDown; Down; Right; PgUp");
        QCOMPARE(rig.textOf("position"), "Move 3 of 16");
    }

    void theListAndTheScrubberGoToAMove() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        auto* list = rig.find<QTableView>("moveList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(2, 1)).center());
        QCOMPARE(rig.textOf("position"), "Move 2 of 16");
        QTest::mouseClick(rig.find<QSlider>("scrubber"), Qt::LeftButton);
        QCOMPARE(list->currentIndex().row(), 8);
    }

    void glidesAlongTheKnightsL() {
        const Geometry geometry{{}, {}, 100, 3, 2};
        const Solution jump = Solution::along(std::vector<Square>{{2, 0}, {0, 1}});
        Scene scene{.trail = {.solution = &jump, .progress = 0.4}};
        QCOMPARE(movingPoint(scene, geometry).x(), 50.0);
        scene.trail.progress = 1;
        QCOMPARE(movingPoint(scene, geometry), QPointF(150, 50));
        scene.trail.progress = 0.5;
        scene.traits.isUncrossed = true;
        QCOMPARE(movingPoint(scene, geometry), QPointF(100, 150));
    }

    void reducedMotionNeverShowsAPieceBetweenSquares() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        Playback& playback = rig.workspace.playback();
        playback.play();
        playback.advance(1);
        QCOMPARE(playback.trail().progress, 0.5);
        rig.trigger("reducedMotion");
        QCOMPARE(playback.trail().progress, 0.0);
    }

    void repeatsAfterHoldingTheEnd() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.trigger("repeat");
        Playback& playback = rig.workspace.playback();
        playback.play();
        playback.advance(60);
        playback.advance(1);
        QCOMPARE(playback.step(), 16);
        playback.advance(1);
        QVERIFY(playback.isPlaying() && playback.step() == 0);
    }

    void anEditDropsTheAnswerAtOnce() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("End; 4");
        rig.click("b2");
        QVERIFY(rig.workspace.scene().trail.solution == nullptr);
        QCOMPARE(rig.textOf("length"), "");
        QCOMPARE(rig.find<QTableView>("moveList")->model()->rowCount(), 0);
    }

    void aSearchUnderWayNeverAnswersTheNextPuzzle() {
        testing::Rig rig;
        rig.load(testing::tooHardToProve());
        QVERIFY(waitForASolution(rig));
        rig.enter("rows", 1);
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.status(), "Impossible");
        QVERIFY(!rig.workspace.solver().outcome().solution);
    }

    void stopKeepsTheBestSoFarAndClosingStopsTheSearch() {
        testing::Rig rig;
        rig.load(testing::tooHardToProve());
        QVERIFY(waitForASolution(rig));
        rig.pressButton("stopButton");
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.status(), "Best so far");
        QVERIFY(rig.textOf("reason").contains("No solution has more than"));

        const std::optional<int> before = rig.workspace.solver().outcome().length;
        rig.pressButton("solveButton");
        QVERIFY(rig.workspace.solver().state() == SolveController::State::Searching);
        QVERIFY(rig.window.close() && rig.waitForVerdict());
        QCOMPARE(rig.workspace.solver().outcome().ending, Ending::Stopped);
        QVERIFY(rig.workspace.solver().outcome().length >= before);
    }

    void aTimeOutNeverReadsAsNoSolution() {
        testing::Rig rig;
        rig.workspace.solver().setLimits({.seconds = 1e-9});
        rig.load(testing::tooHardToProve());
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.status(), "Unknown");
        QVERIFY(rig.textOf("reason").endsWith("There may still be a solution."));
        rig.pressButton("searchLongerOffer");
        QCOMPARE(rig.workspace.solver().searchLimits().seconds, 4e-9);
    }

    void aBetterSolutionIsOfferedNotSwappedIn() {
        testing::Rig rig;
        watchWhileABetterSolutionArrives(rig);
        QCOMPARE(rig.textOf("length"), "52 squares");
        QCOMPARE(rig.textOf("position"), "Square 2 of 4");
        rig.pressButton("showBetter");
        QCOMPARE(rig.textOf("position"), "Square 1 of 52");
    }

    void aWaitingSolutionNeverMeetsTheNextPuzzle() {
        testing::Rig rig;
        watchWhileABetterSolutionArrives(rig);
        QVERIFY(rig.workspace.hasBetterSolution());
        bool hasLoadedStaleMoves = false;
        connect(&rig.workspace.playback(), &Playback::loaded, &rig.window,
                [&] { hasLoadedStaleMoves |= rig.workspace.playback().timeline() != nullptr; });
        rig.load(testing::makePuzzle("swap", testing::boardOf("W")));
        QVERIFY(!hasLoadedStaleMoves);
    }

    void playingWithTheButtonHeldOnAPieceEndsTheStrokeFirst() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        QTest::mousePress(rig.board, Qt::LeftButton, {}, rig.centreOf("a4"));
        rig.pressKeys("Space");
        QTest::mouseRelease(rig.board, Qt::LeftButton, {}, rig.centreOf("a4"));
        QCOMPARE(rig.letters(), "WBB/.../.../WWW");
        QCOMPARE(rig.workspace.mode(), Mode::Edit);
    }

    void marksASquareThatIsOutOfReach() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("capture", testing::boardOf(".../.P./k..")));
        QVERIFY(rig.waitForVerdict());
        QVERIFY(rig.textOf("reason").contains("b2"));
        QVERIFY(std::ranges::count(rig.workspace.scene().highlights, Square{1, 1}) == 1);
    }

    void zoomsAboutThePointerAndFitsAgain() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("loop", Board(41, 41)));
        const QPoint anchor = rig.centreOf("p15");
        const double fitted = rig.board->boardGeometry().squareSize;
        rig.board->zoomBy(4, anchor);
        QCOMPARE(rig.board->boardGeometry().squareSize, 4 * fitted);
        QVERIFY(rig.board->boardGeometry().squareAt(anchor) == parseSquare("p15", 41));
        rig.board->panBy({1e6, 1e6});
        QVERIFY(rig.board->boardGeometry().visibleSquares().contains(0, 0));
        rig.pressKeys("Ctrl+0");
        QCOMPARE(rig.board->boardGeometry().squareSize, fitted);
    }
};

CARACOLE_SUITE(WatchingTest)

} // namespace caracole

#include "watching_test.moc"
