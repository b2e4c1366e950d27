#include "app/control/editing/puzzle_patch.h"
#include "app/control/examples.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStatusBar>

namespace caracole {

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void aHeldPieceDoesNotOutlastItsPuzzle() {
        testing::Rig rig;
        rig.workspace.editor().press({0, 0}, false);
        rig.choose("type", "loop");
        rig.workspace.editor().release();
        QCOMPARE(rig.letters(), ".../.../.../...");

        rig.load(firstExample());
        rig.workspace.editor().setBrush('W');
        rig.workspace.editor().press({0, 0}, false);
        rig.load(testing::makePuzzle("loop", Board(2, 2)));
        rig.workspace.editor().release();
        QCOMPARE(rig.letters(), "../..");
    }

    void aFastDragLeavesNoGapAndIsOneStep() {
        testing::Rig rig("loop", "..../..../..../....");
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
        testing::Rig rig("loop", "#.");
        rig.click("a1");
        rig.click("f9");
        QCOMPARE(rig.workspace.document().history().count(), 0);
    }

    void theBrushLiftsWhenItsReleaseWasLost() {
        testing::Rig rig("loop", "...");
        QTest::mousePress(rig.board, Qt::LeftButton, {}, rig.centreOf("a1"));
        rig.movePointer(rig.centreOf("c1"), Qt::NoButton);
        QCOMPARE(rig.letters(), "#..");
        QCOMPARE(rig.workspace.document().history().count(), 1);
        QTest::mouseRelease(rig.board, Qt::LeftButton, {}, rig.centreOf("c1"));
        QCOMPARE(rig.letters(), "#..");
    }

    void undoOrEscapeInTheMiddleOfAStrokeEndsIt() {
        testing::Rig rig("loop", "....");
        rig.click("d1");
        for (const auto& [keys, letters] : {std::pair{"Esc", "...#"}, {"Ctrl+Z", "...."}}) {
            QTest::mousePress(rig.board, Qt::LeftButton, {}, rig.centreOf("a1"));
            rig.pressKeys(keys);
            QTest::mouseRelease(rig.board, Qt::LeftButton, {}, rig.centreOf("b1"));
            QCOMPARE(rig.letters(), letters);
        }
    }

    void paintsLinesRectanglesAndFills() {
        testing::Rig rig("capture", "..../..../....");
        rig.pressKeys("5; L");
        QTest::mousePress(rig.board, Qt::LeftButton, {}, rig.centreOf("b1"));
        rig.movePointer(rig.centreOf("d3"), Qt::LeftButton);
        QTest::mouseRelease(rig.board, Qt::LeftButton, {}, rig.centreOf("b3"));
        QCOMPARE(rig.letters(), ".#../.#../.#..");
        rig.pressKeys("2; R");
        rig.drag("c1", "d2");
        rig.pressKeys("3; F");
        rig.click("a2");
        QCOMPARE(rig.letters(), "p#../p#PP/p#PP");
    }

    void theKnightMovesWhenPlacedAgainAndPiecesCanBeDragged() {
        testing::Rig rig("capture", "k.P#");
        rig.click("b1");
        QCOMPARE(rig.letters(), ".kP#");
        rig.drag("c1", "a1");
        QCOMPARE(rig.letters(), "Pk.#");
        rig.drag("a1", "d1");
        QCOMPARE(rig.letters(), "Pk.#");
    }

    void keepsTheLimitsOfTheFileFormat() {
        testing::Rig rig("swap", ".");
        rig.enter("rows", 20);
        rig.enter("columns", 20);
        rig.pressKeys("F");
        rig.click("a1");
        QCOMPARE(rig.puzzle().board.count("W"), 256);
        QVERIFY(rig.window.statusBar()->currentMessage().contains("256"));
    }

    void paintsAGoalThatSharesTheBoardsHoles() {
        testing::Rig rig("swap", "W../..B");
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
        testing::Rig rig("swap", "###/#WB/#.#");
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
        testing::Rig rig("capture", "kPK#");
        rig.choose("piece", "queen");
        const Puzzle before = rig.puzzle();
        QVERIFY(before.options.contains("piece"));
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
        testing::Rig rig("capture", ".../.../...");
        rig.pressKeys("Return; Space; 2; Up; Ctrl+Shift+Right; Up; Return; Down; Delete");
        QCOMPARE(rig.letters(), "..P/PP./k..");
    }

    void showsAUsersTitleAsText() {
        testing::Rig rig("loop", "../..");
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
        QCOMPARE(
            PuzzlePatch(before, after, Reshape::rotate(before.board, true).forward).storedRuns(),
            0U);
    }

    void invitesPaintingWhileThereIsNothingToSolve() {
        testing::Rig rig;
        rig.trigger("new");
        for (const Puzzle& puzzle :
             {Puzzle(rig.puzzle()), testing::makePuzzle("swap", testing::boardOf("A..")),
              testing::makePuzzle("capture", testing::boardOf("k.."))}) {
            rig.load(puzzle);
            QVERIFY(rig.waitForVerdict());
            QCOMPARE(rig.status(), "Ready to paint");
            QVERIFY(rig.textOf("length").isEmpty() && rig.textOf("reason").contains("Paint"));
            QVERIFY(!rig.find<QAction>("playMode")->isEnabled());
        }
    }

    void anExamplesWordsGoWithItsBoardAndAPersonsOwnStay() {
        testing::Rig rig;
        const Puzzle example = rig.puzzle();
        rig.enter("rows", 5);
        QVERIFY(rig.puzzle().title.empty() && rig.puzzle().notes.empty());
        rig.pressKeys("Ctrl+Z");
        QVERIFY(rig.puzzle() == example && !example.title.empty());

        rig.workspace.document().edit("Write", [](Puzzle& puzzle) {
            puzzle.title = "Mine";
            puzzle.notes.emplace_back("For Tuesday");
            puzzle.comments = "; Puzzle 1 from seed 1. Proved optimum: 16 moves.\n; By Ann\n";
        });
        rig.click("b2");
        QCOMPARE(rig.puzzle().comments, "; By Ann\n");
        QCOMPARE(rig.puzzle().title, "Mine");
        QCOMPARE(rig.puzzle().notes, std::vector<std::string>{"For Tuesday"});
    }

    void aNumberFieldTrapsNoKeyAndMakesNothingOfABlank() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("tour", Board(5, 5)));
        auto* rows = rig.find<QSpinBox>("rows");
        const auto clickAt = [&](int x, int y) {
            QTest::mouseClick(rig.window.windowHandle(), Qt::LeftButton, {},
                              rows->mapTo(&rig.window, QPoint(x, y)));
        };
        const auto clickUpArrow = [&] { clickAt(rows->width() - 8, rows->height() / 4); };
        clickUpArrow();
        QCOMPARE(rig.puzzle().board.rows(), 6);
        QVERIFY(rig.board->hasFocus());
        rig.pressKeys("Ctrl+Z; Space");
        clickUpArrow();
        QCOMPARE(rig.puzzle().board.rows(), 6);

        clickAt(12, rows->height() / 2);
        QVERIFY(rows->hasFocus());
        rig.pressKeys("Ctrl+Z; L");
        QCOMPARE(rig.puzzle().board.rows(), 5);
        QVERIFY(&rig.workspace.editor().tool() == &Tool::line());
        rig.pressKeys("Ctrl+A; Backspace; Up; Up");
        QCOMPARE(rig.puzzle().board.rows(), 6);
        rig.pressKeys("Ctrl+A; Backspace; Return");
        QCOMPARE(rows->text(), "6");

        // While a number is being typed, Undo is for the typing.
        clickAt(12, rows->height() / 2);
        rig.pressKeys("End; 7; Ctrl+Z; Return");
        QCOMPARE(rig.puzzle().board.rows(), 6);
    }

    void textsTooLongToShowAreCutOnScreenAndKeptWhole() {
        testing::Rig rig;
        Puzzle wordy = rig.puzzle();
        wordy.title = std::string(200'000, 'x');
        wordy.notes = {wordy.title};
        rig.load(wordy);
        rig.expectDialog([](QDialog& dialog) {
            const QString title = dialog.findChild<QLineEdit*>("titleField")->text();
            const QString notes = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            dialog.accept();
            QVERIFY(title.size() < 2000 && title.endsWith("x…") && notes.endsWith("x…"));
        });
        rig.pressKeys("F2");
        QVERIFY(rig.puzzle() == wordy);
    }

    void twoFingersPanAndAWheelZooms() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("tour", Board(40, 40)));
        rig.board->zoomBy(4);
        // As X11 sends them: with no phase, and with pixels even for a wheel.
        const auto zooms = [&](QInputDevice::DeviceType type, int fingers, int angle,
                               Qt::KeyboardModifiers held = {}) {
            const QPointingDevice device("device", 7, type, QPointingDevice::PointerType::Generic,
                                         {}, fingers, 3);
            const Geometry before = rig.board->boardGeometry();
            const QPointF centre = rig.board->rect().center();
            QWheelEvent event(centre, centre, {0, angle}, {0, angle}, {}, held, Qt::NoScrollPhase,
                              false, Qt::MouseEventNotSynthesized, &device);
            QApplication::sendEvent(rig.board, &event);
            const Geometry after = rig.board->boardGeometry();
            return after.origin == before.origin
                       ? std::nullopt
                       : std::optional(after.squareSize != before.squareSize);
        };
        using Type = QInputDevice::DeviceType;
        QVERIFY(zooms(Type::TouchPad, 3, 40) == false);
        QVERIFY(zooms(Type::TouchPad, 3, 120) == false);
        QVERIFY(zooms(Type::TouchPad, 1, -37) == false);
        QVERIFY(zooms(Type::TouchPad, 3, 40, Qt::ControlModifier) == true);
        QVERIFY(zooms(Type::Mouse, 1, 60) == true);
        QVERIFY(zooms(Type::TouchPad, 1, 120) == true);
    }

    void noLimitStaysNoLimitWhenItsFieldIsLeft() {
        testing::Rig rig("capture", "..P/.../k..");
        QVERIFY(testing::Rig::waitFor([&] { return rig.find("limit")->isVisible(); }));
        for (const char* keys :
             {"L", "Return", "Ctrl+A; Backspace; Tab", "End; Backspace; Return"}) {
            rig.find("limit")->setFocus();
            rig.pressKeys(keys);
            QVERIFY2(rig.puzzle().options.empty(), keys);
        }
    }

    void aTypedNumberCountsBeforeAnyCommandUnlessItIsTakenBack() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("capture", testing::boardOf("..P/.../k.."), {{"limit", "2"}}));
        QVERIFY(testing::Rig::waitFor([&] { return rig.find("limit")->isVisible(); }));
        const auto limitAfter = [&](const char* keys) {
            rig.find("limit")->setFocus();
            rig.pressKeys("Ctrl+A");
            rig.pressKeys(keys);
            return QString::fromStdString(rig.puzzle().options.at("limit"));
        };
        QCOMPARE(limitAfter("Backspace; Tab"), "2");
        QCOMPARE(limitAfter("9; Esc"), "2");
        QCOMPARE(limitAfter("7; P"), "7");
        QCOMPARE(rig.workspace.mode(), Mode::Play);
        QVERIFY(rig.textOf("playTask").contains("in 7 moves or fewer"));
    }
};

CARACOLE_SUITE(PaintingTest)

} // namespace caracole

#include "painting_test.moc"
