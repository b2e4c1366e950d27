#include "app/control/puzzle_patch.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QStatusBar>

namespace caracole {

class PaintingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Rig> rig_;

    testing::Rig& start(const char* type, std::string_view board) {
        rig_ = std::make_unique<testing::Rig>();
        rig_->load(testing::makePuzzle(type, testing::boardOf(board)));
        return *rig_;
    }

private slots:
    void cleanup() { rig_.reset(); }

    void aFastDragLeavesNoGapAndIsOneStep() {
        testing::Rig& rig = start("loop", "..../..../..../....");
        rig.drag("a1", "d4");
        QCOMPARE(rig.letters(), "...#/..#./.#../#...");
        rig.pressKeys("Ctrl+Z");
        QCOMPARE(rig.letters(), "..../..../..../....");
        QVERIFY(!rig.window.isWindowModified());
        rig.pressKeys("Ctrl+Shift+Z");
        rig.drag("a1", "b2", Qt::RightButton);
        QCOMPARE(rig.letters(), "...#/..#./..../....");
    }

    void aStrokeThatChangesNothingAddsNoStep() {
        testing::Rig& rig = start("loop", "#.");
        rig.click("a1");
        rig.click("f9");
        QCOMPARE(rig.workspace.document().history().count(), 0);
    }

    void theBrushLiftsWhenItsReleaseWasLost() {
        testing::Rig& rig = start("loop", "...");
        QTest::mousePress(rig.board, Qt::LeftButton, {}, rig.centreOf("a1"));
        rig.movePointer(rig.centreOf("c1"), Qt::NoButton);
        QCOMPARE(rig.letters(), "#..");
        QCOMPARE(rig.workspace.document().history().count(), 1);
        QTest::mouseRelease(rig.board, Qt::LeftButton, {}, rig.centreOf("c1"));
        QCOMPARE(rig.letters(), "#..");
    }

    void undoOrEscapeInTheMiddleOfAStrokeEndsIt() {
        testing::Rig& rig = start("loop", "....");
        rig.click("d1");
        for (const auto& [keys, letters] : {std::pair{"Esc", "...#"}, {"Ctrl+Z", "...."}}) {
            QTest::mousePress(rig.board, Qt::LeftButton, {}, rig.centreOf("a1"));
            rig.pressKeys(keys);
            QTest::mouseRelease(rig.board, Qt::LeftButton, {}, rig.centreOf("b1"));
            QCOMPARE(rig.letters(), letters);
        }
    }

    void paintsLinesRectanglesAndFills() {
        testing::Rig& rig = start("capture", "..../..../....");
        rig.pressKeys("5; L");
        QTest::mousePress(rig.board, Qt::LeftButton, {}, rig.centreOf("b1"));
        rig.movePointer(rig.centreOf("d3"), Qt::LeftButton);
        QTest::mouseRelease(rig.board, Qt::LeftButton, {}, rig.centreOf("b3"));
        QCOMPARE(rig.letters(), ".#../.#../.#..");
        rig.pressKeys("2; R");
        rig.drag("c1", "e2");
        rig.pressKeys("3; F");
        rig.click("a2");
        QCOMPARE(rig.letters(), "p#../p#PP/p#PP");
    }

    void theKnightMovesWhenPlacedAgainAndPiecesCanBeDragged() {
        testing::Rig& rig = start("capture", "k.P#");
        rig.click("b1");
        QCOMPARE(rig.letters(), ".kP#");
        rig.drag("c1", "a1");
        QCOMPARE(rig.letters(), "Pk.#");
        rig.drag("a1", "d1");
        QCOMPARE(rig.letters(), "Pk.#");
    }

    void keepsTheLimitsOfTheFileFormat() {
        testing::Rig& rig = start("swap", ".");
        rig.enter("rows", 20);
        rig.enter("columns", 20);
        rig.pressKeys("F");
        rig.click("a1");
        QCOMPARE(rig.puzzle().board.count("W"), 256);
        QVERIFY(rig.window.statusBar()->currentMessage().contains("256"));
    }

    void paintsAGoalThatSharesTheBoardsHoles() {
        testing::Rig& rig = start("swap", "W../..B");
        rig.pressButton("goalSwitch");
        rig.click("b1", Qt::RightButton);
        QVERIFY(!rig.puzzle().goal);
        rig.drag("a2", "b2");
        rig.pressKeys("4");
        rig.click("a1");
        QCOMPARE(rig.letters(), "W../#.B");
        QCOMPARE(rig.puzzle().goal.value().letters(), ".B.#.W");
        rig.pressKeys("G");
        rig.click("a1", Qt::RightButton);
        QCOMPARE(rig.puzzle().goal.value().letters(), ".B...W");
    }

    void reshapesAndUndoesEach() {
        testing::Rig& rig = start("swap", "###/#WB/#.#");
        const std::vector<std::pair<QString, QString>> results = {
            {"rotateRight", "###/.W#/#B#"},
            {"rotateLeft", "#B#/#W./###"},
            {"mirrorLeftToRight", "###/BW#/#.#"},
            {"mirrorTopToBottom", "#.#/#WB/###"},
            {"crop", "WB/.#"},
            {"clearPieces", "###/#../#.#"},
            {"clearBoard", ".../.../..."}};
        for (const auto& [action, letters] : results) {
            rig.trigger(action);
            QCOMPARE(rig.letters(), letters);
            rig.trigger("undo");
            QCOMPARE(rig.letters(), "###/#WB/#.#");
        }
        rig.enter("rows", 1);
        QCOMPARE(rig.letters(), "#.#");
        rig.pressKeys("Ctrl+Z");
        QCOMPARE(rig.letters(), "###/#WB/#.#");
    }

    void changingTheTypeKeepsTheShape() {
        testing::Rig& rig = start("capture", "kPK#");
        rig.choose("piece", "queen");
        const Puzzle before = rig.puzzle();
        rig.choose("type", "swap");
        QCOMPARE(rig.letters(), "...#");
        rig.trigger("undo");
        rig.choose("type", "tour");
        QCOMPARE(rig.letters(), "...#");
        QVERIFY(rig.puzzle().options.empty());
        rig.trigger("undo");
        QVERIFY(rig.puzzle() == before);
    }

    void paintsByKeyboardAlone() {
        testing::Rig& rig = start("capture", ".../.../...");
        rig.pressKeys("Return; Space; 2; Up; Ctrl+Shift+Right; Up; Return; Down; Delete");
        QCOMPARE(rig.letters(), "..P/PP./k..");
    }

    void showsAUsersTitleAsText() {
        testing::Rig& rig = start("loop", "../..");
        QVERIFY(rig.waitForVerdict());
        rig.expectDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("titleField")->setText(" <h1>%1 [*] ");
            dialog.accept();
        });
        rig.pressKeys("F2");
        QCOMPARE(rig.textOf("title"), "<h1>%1 [*]");
        QCOMPARE(rig.find<QLabel>("title")->textFormat(), Qt::PlainText);
        QCOMPARE(rig.status(), "Optimal");
    }

    void undoMemoryFollowsTheEditNotTheBoard() {
        Random random(1);
        const Puzzle before =
            testing::makePuzzle("loop", testing::holedBoard(random, 1000, 1000, 30));
        Puzzle after = before;
        after.board.set(*after.board.findFirst(letter::hole), letter::empty);
        QCOMPARE(PuzzlePatch(before, after, Reshape().forward).storedRuns(), 1U);
        after.board = before.board.rotatedClockwise();
        QCOMPARE(PuzzlePatch(before, after, Reshape::rotate(true).forward).storedRuns(), 0U);
    }
};

CARACOLE_SUITE(PaintingTest)

} // namespace caracole

#include "painting_test.moc"
