#include "app/common/files.h"
#include "app/control/document_file.h"
#include "app/widgets/kit/status_chip.h"
#include "solver/format/puzzle_file.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace caracole {

class PlayingTest : public QObject {
    Q_OBJECT

    static void play(testing::Rig& rig, const char* type, const char* rows,
                     const testing::OptionValues& options = {}) {
        rig.load(testing::makePuzzle(type, testing::boardOf(rows), options));
        rig.trigger("playMode");
    }

private slots:
    void givesFullMarksToAnyOptimalSolution_data() {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QByteArray>("clicks");
        for (const auto& [type, rows, clicks] :
             {std::array{"capture", "..P/.../k..", "b3 c1 a2 c3"},
              {"capture", "..P/.../k..", "c2 a3 b1 c3"},
              {"swap", "..B/.../W..", "a1 b3 c3 b1 b3 c1 b1 a3 c1 a2 a3 c2 a2 c3 c2 a1"},
              {"loop", "../..", "b2 b1 a1 a2 b2"},
              {"tour", ".../.../...", "b1 a3 c2 a1 b3 c1 a2 c3"}}) {
            QTest::addRow("%s %s", type, clicks)
                << QByteArray(type) << QByteArray(rows) << QByteArray(clicks);
        }
    }

    void givesFullMarksToAnyOptimalSolution() {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, rows);
        QFETCH(QByteArray, clicks);
        testing::Rig rig;
        play(rig, type, rows);
        rig.clickAll(clicks);
        QVERIFY(rig.comesToSay("remark", "Perfect!"));
        QCOMPARE(rig.letters(), rows);
        QVERIFY(!rig.window.isWindowModified());
    }

    void explainsCountsAndTakesBackMistakes() {
        testing::Rig rig;
        play(rig, "capture", "..P/.../k.p", {{"piece", "rook"}});
        rig.drag("a1", "c1");
        QCOMPARE(rig.textOf("advice"), "c1 is blocked: only pawns may be taken.");
        rig.drag("a1", "a2");
        QVERIFY(rig.comesToSay("remark", "That cost 1 move"));
        QCOMPARE(rig.textOf("advice"), "");
        rig.pressKeys("Up; Right; Return");
        QVERIFY(testing::Rig::waitFor([&] {
            return rig.textOf("remarkDetails").contains("2 moves. The first slip was move 1");
        }));
        rig.pressKeys("Backspace");
        QCOMPARE(rig.textOf("playedLength"), "1 move");
        rig.pressKeys("Ctrl+Shift+Z");
        QCOMPARE(rig.textOf("playedLength"), "2 moves");
        rig.pressButton("backToRoute");
        QVERIFY(rig.comesToSay("remark", "Make your first move"));
    }

    void tellsADeadEndAndGivesNoHintThere() {
        testing::Rig rig;
        play(rig, "loop", "..#/.../#..");
        rig.click("a3");
        QTest::mousePress(rig.board, Qt::LeftButton, {}, rig.centreOf("a3"));
        for (const char* square : {"b3", "b2", "c2"}) {
            rig.movePointer(rig.centreOf(square), Qt::LeftButton);
        }
        QTest::mouseRelease(rig.board, Qt::LeftButton, {}, rig.centreOf("c2"));
        QVERIFY(rig.comesToSay("remark", "You cannot finish from here"));
        QCOMPARE(rig.textOf("playedLength"), "4 squares");
        QVERIFY(!rig.find<QAction>("hint")->isEnabled());
    }

    void gradesItsHints() {
        testing::Rig rig;
        play(rig, "swap", "W.B", {{"piece", "wazir"}});
        QVERIFY(rig.comesToSay("remark", "This puzzle has no solution"));
        play(rig, "swap", "BBB/.../.../WWW");
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("H");
        QVERIFY(rig.textOf("advice").startsWith("The knight on "));
        rig.pressKeys("H");
        QVERIFY(rig.textOf("advice").startsWith("Move from "));
        rig.expectQuestion(QMessageBox::No);
        rig.pressKeys("H");
        QVERIFY(!rig.workspace.player().canRedo());
        rig.expectQuestion(QMessageBox::Yes);
        rig.pressKeys("H");
        rig.workspace.player().playback().advance(100);
        QVERIFY(rig.comesToSay("remark", "That is how it goes"));
        QCOMPARE(rig.textOf("playedLength"), "16 moves");
    }

    void aHintFollowsABetterFinish() {
        testing::Rig rig;
        SolveController& solver = rig.workspace.solver();
        Puzzle puzzle =
            testing::makePuzzle("capture", testing::boardOf("k.P/..."), {{"piece", "rook"}});
        puzzle.solution = {Square{0, 0}, {{{0, 0}, {0, 1}}, {{0, 1}, {0, 2}}}};
        solver.setLimits({.work = 0});
        rig.load(puzzle);
        rig.trigger("playMode");
        QVERIFY(testing::Rig::waitFor([&] { return solver.canSolve(); }));
        rig.pressKeys("H");
        QCOMPARE(rig.textOf("advice"),
                 "Move from a2 to b2. This is the best way known, but it is not proved best.");
        solver.setLimits({});
        solver.solve();
        QVERIFY(testing::Rig::waitFor([&] { return solver.outcome().isProved(); }));
        QCOMPARE(rig.textOf("advice"), "Move from a2 to c2.");

        QVERIFY(rig.workspace.player().hintCount() > 0);
        rig.workspace.check(puzzle.solution);
        QCOMPARE(rig.workspace.player().hintCount(), 0);
    }

    void goesOnWithAStoppedSearch() {
        testing::Rig rig;
        SolveController& solver = rig.workspace.solver();
        rig.load(testing::tooHardToProve());
        solver.stop();
        QVERIFY(testing::Rig::waitFor([&] { return solver.outcome().ending != Ending::None; }));
        QCOMPARE(solver.outcome().ending, Ending::Stopped);
        rig.trigger("playMode");
        QVERIFY(solver.state() == SolveController::State::Searching);
    }

    void keepsThePuzzleAndItsAnswerSafe() {
        testing::Rig rig;
        play(rig, "capture", "..P/.../k..");
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("W; E; B; 2; X; Ctrl+R; F2; F5; End; Ctrl+Z; Delete; Ctrl+K; I; Ctrl+D");
        rig.click("b2", Qt::RightButton);
        rig.click("c3", Qt::RightButton);
        QCOMPARE(rig.workspace.mode(), Mode::Play);
        QCOMPARE(rig.letters(), "..P/.../k..");
        QVERIFY(!rig.find("length")->isVisible() && !rig.find("moveList")->isVisible());
        QVERIFY(rig.workspace.scene().trail.solution->moves.empty());
        QVERIFY(rig.puzzleToSave().solution.isEmpty());

        rig.load(testing::makePuzzle("tour", Board(4, 4)));
        QVERIFY(rig.comesToSay("remark", "Choose a square to start on"));
        rig.trigger("editMode");
        QVERIFY(rig.find<QAction>("rotateRight")->isEnabled());
        QVERIFY(rig.waitForVerdict() && rig.find("length")->isVisible());
    }

    void losesNoAttemptByAccident() {
        testing::Rig rig;
        play(rig, "tour", "..../..../....");
        rig.clickAll("a1 b3 c1 c2");
        QVERIFY(rig.textOf("advice").endsWith(
            "It jumps in an L: two squares one way, then one to the side."));
        rig.trigger("restart");
        QVERIFY(!rig.workspace.player().canUndo());
        rig.trigger("redo");
        rig.expectQuestion(QMessageBox::Cancel);
        QVERIFY(
            !rig.window.files().adopt(Book::of(testing::makePuzzle("loop", Board(4, 4))), false));
        QCOMPARE(rig.workspace.player().attempt()->game().length(), 3);
    }

    void takesOverFromAReplayAndResumesASavedAttempt() {
        const QTemporaryDir folder;
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("Right; Right; Right; T");
        QVERIFY(rig.comesToSay("remark", "Good! Keep going"));
        QVERIFY(!rig.workspace.player().canRedo());
        const Solution played = rig.workspace.player().attempt()->played();
        QCOMPARE(played.moves.size(), 3U);
        rig.expectFileDialog(folder.filePath("mine"));
        rig.pressKeys("Ctrl+S");
        rig.trigger("editMode");
        rig.pressKeys("Ctrl+N");

        rig.open(folder.filePath("mine.puzzle"));
        QCOMPARE(rig.workspace.mode(), Mode::Play);
        QVERIFY(rig.workspace.player().attempt()->played() == played);
        rig.pressKeys("Ctrl+Z; Ctrl+S");
        rig.open(folder.filePath("mine.puzzle"));
        QCOMPARE(rig.puzzle().solution.moves.size(), 2U);
    }

    void holdsAPlayerToTheLimit() {
        testing::Rig rig;
        const auto standing = [&] { return rig.find<StatusChip>("standing")->text(); };
        play(rig, "capture", "..P/.../k..", {{"limit", "2"}});
        QVERIFY(rig.comesToSay("remark", "Nobody can do this in 2 moves"));
        rig.clickAll("b3");
        QVERIFY(testing::Rig::waitFor(
            [&] { return rig.textOf("remarkDetails").contains("Good! Keep going"); }));
        QCOMPARE(standing(), "Over the limit");
        rig.clickAll("c1 a2 c3");
        QVERIFY(rig.comesToSay("remark", "Finished, but over the limit of 2 moves"));
        QCOMPARE(standing(), "Over the limit");

        play(rig, "capture", "..P/.../k..", {{"limit", "6"}});
        rig.clickAll("b3 a1");
        QVERIFY(rig.comesToSay("remark", "That cost 2 moves"));
        QVERIFY(rig.textOf("remarkDetails")
                    .contains("You can still finish within the limit of 6 moves."));
        rig.clickAll("b3 a1");
        QVERIFY(rig.comesToSay("remark", "No way to finish in 6 moves from here"));
        rig.trigger("restart");
        rig.clickAll("b3 c1 a2 c3");
        QVERIFY(rig.comesToSay("remark", "Perfect!"));
        QCOMPARE(standing(), "Solved");
    }

    void asksBeforeGivingUpAnAttemptInADeadEnd() {
        testing::Rig rig;
        play(rig, "loop", ".../.../...");
        rig.workspace.check(
            Solution::along(std::vector<Square>{{1, 0}, {1, 1}, {0, 1}, {0, 2}, {1, 2}}));
        QVERIFY(rig.workspace.player().attempt()->isOver());
        rig.expectQuestion(QMessageBox::Cancel);
        QVERIFY(!rig.window.close());

        const QTemporaryDir folder;
        rig.workspace.document().history().resetClean();
        rig.expectQuestion(QMessageBox::Save);
        rig.expectFileDialog(folder.filePath("stuck"));
        rig.expectQuestion(QMessageBox::Cancel); // about the puzzle's own changes
        QVERIFY(!rig.window.close() && rig.puzzle().solution.isEmpty());
        QVERIFY(readTextFile(folder.filePath("stuck.puzzle")).ends_with("a2 b2 b3 c3 c2\n"));
    }
};

CARACOLE_SUITE(PlayingTest)

} // namespace caracole

#include "playing_test.moc"
