#include "app/control/examples.h"
#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QTemporaryDir>

#include <set>

namespace caracole {

/// The main job from end to end: paint from an empty board, solve, step, save and reopen.
class EndToEndTest : public QObject {
    Q_OBJECT

    static void startEmpty(testing::Rig& rig, const QString& type, int rows, int columns) {
        rig.trigger("solveOnEdit");
        rig.pressKeys("Ctrl+N");
        rig.choose("type", type);
        rig.enter("rows", rows);
        rig.enter("columns", columns);
    }

    static void solveWatchSaveAndReopen(testing::Rig& rig, const QString& length,
                                        const QString& lastPosition) {
        QCOMPARE(rig.status(), "Not solved yet");
        rig.pressButton("solveButton");
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.status(), "Optimal");
        QCOMPARE(rig.textOf("length"), length);
        QVERIFY(rig.workspace.playback().isPlaying());

        rig.pressKeys("Space; Right; Home; Right; Right; Left");
        QCOMPARE(rig.workspace.playback().step(), 1);
        rig.pressButton("lastButton");
        QCOMPARE(rig.textOf("position"), lastPosition);

        const QTemporaryDir folder;
        const Puzzle saved = rig.puzzleToSave();
        QVERIFY(rig.window.isWindowModified());
        rig.expectFileDialog(folder.filePath("mine"));
        rig.pressKeys("Ctrl+S");
        QCOMPARE(rig.window.windowTitle(), "mine.puzzle[*] — Caracole");
        QVERIFY(!rig.window.isWindowModified());

        rig.pressKeys("Ctrl+N");
        rig.expectFileDialog(folder.filePath("mine.puzzle"));
        rig.pressKeys("Ctrl+O");
        rig.waitForReading();
        QVERIFY(rig.puzzle() == saved && !saved.solution.isEmpty());
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.textOf("length"), length);
    }

private slots:
    void startsWithTheSixKnightsReadyToPlay() {
        testing::Rig rig;
        QCOMPARE(rig.letters(), "BBB/.../.../WWW");
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.textOf("length"), "16 moves");
        QVERIFY(!rig.window.isWindowModified());
        rig.pressButton("playButton");
        rig.workspace.playback().advance(60);
        QCOMPARE(rig.workspace.scene().board->letters(), "WWW......BBB");
    }

    void capturesThePawns() {
        testing::Rig rig;
        startEmpty(rig, "capture", 3, 4);
        QCOMPARE(rig.textOf("reason"), "Place a knight to take the pawns.");
        rig.click("a1");
        rig.pressButton("brushPButton");
        rig.click("c2");
        rig.click("a3");
        rig.pressButton("brushpButton");
        rig.click("b3");
        rig.enter("limit", 1);
        QCOMPARE(rig.letters(), "Pp../..P./k...");
        solveWatchSaveAndReopen(rig, "2 moves", "Move 2 of 2");
        QCOMPARE(rig.textOf("findings"), "No: needs 2, the limit is 1 (1 over).");
    }

    void swapsTheKnights() {
        testing::Rig rig;
        startEmpty(rig, "swap", 4, 3);
        rig.drag("a1", "c1");
        rig.pressButton("brushBButton");
        rig.drag("a4", "c4");
        rig.pressButton("moreRulesButton");
        rig.choose("turns", "white-first");
        solveWatchSaveAndReopen(rig, "18 moves", "Move 18 of 18");
    }

    void closesTheRooksLoop() {
        testing::Rig rig;
        startEmpty(rig, "loop", 6, 7);
        rig.drag("g1", "g6");
        solveWatchSaveAndReopen(rig, "28 squares", "Back at the start");
    }

    void toursTheBoard() {
        testing::Rig rig;
        startEmpty(rig, "tour", 5, 5);
        rig.pressButton("closed");
        solveWatchSaveAndReopen(rig, "24 squares", "Back at the start");
    }

    void opensAnExampleFromTheGallery() {
        testing::Rig rig;
        rig.expectDialog([](QDialog& gallery) {
            gallery.findChild<QListWidget*>()->setCurrentRow(1);
            QTest::keyClick(&gallery, Qt::Key_Return);
        });
        rig.pressButton("examplesButton");
        QCOMPARE(rig.letters(), "W.W/.../B.B");
    }

    void solvesEveryExample() {
        const std::map<std::string, int> published = {
            {"Six knights", 16},         {"Guarini's problem", 16}, {"The four frogs", 7},
            {"Ten squares", 40},         {"One free square", 36},   {"Dudeney's bishops", 36},
            {"Eight named knights", 32}, {"Can you win?", 3},       {"The lone pawn", 5},
            {"Six treasures", 11},       {"The chessboard", 52},    {"Olympiad rook", 192},
            {"The closed tour", 64},     {"Four by four", 15},      {"Five by five", 24},
            {"Three by ten", 30},        {"Zebra's tour", 80},      {"Corner to corner", 6}};
        std::map<std::string, int> lengths;
        std::set<std::string> types;
        for (const Puzzle& example : loadExamples()) {
            const Outcome outcome = solve(example, {.limits = {.seconds = 500}});
            QVERIFY2(outcome.status() == Status::Optimal && !example.notes.empty(),
                     example.title.c_str());
            lengths[example.title] = *outcome.length;
            types.insert(example.type);
        }
        QVERIFY(lengths.size() >= 40);
        QCOMPARE(types.size(), puzzleTypes().size());
        for (const auto& [title, length] : published) {
            QCOMPARE(lengths.at(title), length);
        }
    }
};

CARACOLE_SUITE(EndToEndTest)

} // namespace caracole

#include "end_to_end_test.moc"
