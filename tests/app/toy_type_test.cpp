#include "app/export/exporter.h"
#include "tests/app/rig.h"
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
        const auto shows = [&](const char* label, const QString& text) {
            return testing::Rig::waitFor([&] { return rig.textOf(label) == text; });
        };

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
        QVERIFY(shows("solutionCount", "Optimal solutions: 6"));

        rig.expectFileDialog(folder.filePath("race"));
        QVERIFY(rig.window.files().save());
        const Puzzle saved = rig.workspace.puzzleToSave();
        const exporting::Exhibit exhibit{saved, rig.workspace.solver().outcome(), true};
        QVERIFY(!QImage::fromData(encode({exhibit}, {}, exporting::Format::Png)).isNull());
        rig.trigger("new");
        rig.open(folder.filePath("race.puzzle"));
        QVERIFY(rig.puzzle() == saved && saved.solution.moves.size() == 3);

        rig.trigger("playMode");
        rig.drag("c2", "b2");
        QVERIFY(shows("remark", "That cost 1 move"));
        rig.pressKeys("Ctrl+Z");
        rig.drag("c2", "c4");
        rig.drag("a1", "b1");
        QVERIFY(shows("remark", "Still on a best route"));
        QVERIFY(
            testing::Rig::waitFor([&] { return rig.workspace.player().nextHint().has_value(); }));
        rig.pressKeys("H; H");
        QCOMPARE(rig.textOf("advice"), "Move from b1 to b4.");
        rig.drag("b1", "b4");
        QVERIFY(shows("remark", "Full marks"));
    }
};

CARACOLE_SUITE(ToyTypeTest)

} // namespace caracole

#include "toy_type_test.moc"
