#include "app/export/exporter.h"
#include "solver/driver/solve.h"
#include "solver/format/puzzle_file.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "tests/support/toy_type.h"

#include <QTemporaryDir>

namespace caracole {

class ToyTypeTest : public QObject {
    Q_OBJECT

private slots:
    void aNewTypeIsPaintedSolvedCountedPlayedHintedAndSaved() {
        const testing::RaceType race;
        const ExtraType registration(race);
        const QTemporaryDir folder;
        testing::Rig rig;

        rig.choose("type", "race");
        rig.choose("piece", "rook");
        rig.click("a1");
        rig.click("c2");
        rig.pressKeys("2");
        rig.click("a3");
        QCOMPARE(rig.letters(), ".../x../..R/R..");
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.status(), "Optimal");
        QCOMPARE(rig.textOf("length"), "3 moves");
        // a1 goes by a3 or by b1, and the one move of c2 comes first, between or last.
        rig.trigger("countSolutions");
        QVERIFY(rig.comesToSay("solutionCount", "Optimal solutions: 6"));

        rig.expectFileDialog(folder.filePath("race"));
        QVERIFY(rig.window.files().save());
        const Puzzle saved = rig.puzzleToSave();
        const exporting::Exhibit exhibit{saved, rig.workspace.solver().outcome(), true};
        QVERIFY(!QImage::fromData(encode({exhibit}, {}, exporting::Format::Png)).isNull());
        rig.trigger("new");
        rig.open(folder.filePath("race.puzzle"));
        QVERIFY(rig.puzzle() == saved && saved.solution.moves.size() == 3);

        rig.trigger("playMode");
        rig.drag("c2", "b2");
        QVERIFY(rig.comesToSay("remark", "That cost 1 move"));
        rig.pressKeys("Ctrl+Z");
        rig.drag("c2", "c4");
        rig.drag("a1", "b1");
        QVERIFY(rig.comesToSay("remark", "Good! Keep going"));
        QVERIFY(
            testing::Rig::waitFor([&] { return rig.workspace.player().nextHint().has_value(); }));
        rig.pressKeys("H; H");
        QCOMPARE(rig.textOf("advice"), "Move from b1 to b4.");
        rig.drag("b1", "b4");
        QVERIFY(rig.comesToSay("remark", "Perfect!"));
    }

    void aMarkLiesUnderMenAndFollowsEveryEdit() {
        const testing::RaceType race;
        const ExtraType registration(race);
        testing::Rig rig;
        rig.load(
            testing::makePuzzle("race", testing::boardOf(".../.../.../R.."), {{"piece", "wazir"}}));
        const auto marked = [&] {
            const Puzzle& puzzle = rig.puzzle();
            return puzzle.marks.size() == 1 ? puzzle.board.name(puzzle.marks.begin()->first) : "";
        };
        const auto picture = [&] { return encode({{rig.puzzle()}}, {}, exporting::Format::Png); };
        const QByteArray plain = picture();
        rig.pressKeys("5");
        rig.click("b1");
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.textOf("length"), "1 move");
        QVERIFY(picture() != plain);

        rig.drag("a1", "b1");
        rig.drag("b1", "c1");
        QCOMPARE(rig.letters(), ".../.../.../..R");
        QCOMPARE(marked(), "b1");
        rig.trigger("rotateRight");
        QCOMPARE(marked(), "a2");
        rig.pressKeys("3");
        rig.click("a2");
        QVERIFY(rig.puzzle().marks.empty());
        rig.pressKeys("Ctrl+Z; Ctrl+Z");
        QCOMPARE(marked(), "b1");

        const std::string saved = writePuzzleFile(rig.puzzle());
        QVERIFY(saved.find("\nstars: b1\n") != std::string::npos);
        QVERIFY(readPuzzleFile(saved).puzzle == rig.puzzle());
        for (const std::string wrong : {"type: race\nstars: b1", "type: race\nstars: c1",
                                        "type: race\nstars: a1 a1", "type: tour\nstars: a1"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, readPuzzleFile(wrong + "\nboard:\n.#\n"));
        }
    }

    void noPictureDependsOnASymbol() {
        Random random(1);
        for (const char* type : {"capture", "swap"}) {
            const Puzzle puzzle = testing::tinyPuzzle(random, type);
            const auto picture = [](const Puzzle& shown) {
                return encode({{shown, solve(shown), true}}, {}, exporting::Format::Png);
            };
            QVERIFY(picture(testing::withOtherSymbols(puzzle)) == picture(puzzle));
        }
    }
};

CARACOLE_SUITE(ToyTypeTest)

} // namespace caracole

#include "toy_type_test.moc"
