#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QMimeData>
#include <QPointer>
#include <QTableView>

namespace caracole {

class ImportingTest : public QObject {
    Q_OBJECT

    static void choose(QDialog& dialog, const QString& name, const QString& value) {
        auto* box = dialog.findChild<QComboBox*>(name);
        box->setCurrentIndex(box->findData(value));
        emit box->activated(box->currentIndex());
    }

private slots:
    void aLooseGridReplacesNothingUntilItIsAccepted() {
        testing::Rig rig;
        const Puzzle before = rig.puzzle();
        rig.expectDialog([](QDialog& dialog) { dialog.reject(); });
        rig.paste("1 2 1\n2 2 2\n0 2 0");
        QVERIFY(rig.hasSeenEveryDialog() && rig.puzzle() == before);

        QString doubt;
        rig.expectDialog([&](QDialog& dialog) {
            doubt = dialog.findChild<QLabel*>("advice")->text();
            const QPointer<QWidget> earlierLegend = dialog.findChild<QWidget*>("meaningOf0");
            choose(dialog, "importType", "swap");
            QVERIFY(testing::Rig::waitFor([&] { return earlierLegend.isNull(); }));
            choose(dialog, "meaningOf0", "W");
            choose(dialog, "meaningOf1", "B");
            choose(dialog, "meaningOf2", ".");
            dialog.accept();
        });
        rig.paste("1 2 1\n2 2 2\n0 2 0");
        QVERIFY(doubt.contains("more than one type"));
        QCOMPARE(rig.letters(), "B.B/.../W.W");
    }

    void aFenKeepsItsMenUnlessAskedNotTo() {
        const QString fen = "1b1/p2/R2 w - - 0 1";
        testing::Rig rig;
        rig.expectDialog([](QDialog& dialog) { dialog.accept(); });
        rig.paste(fen);
        QVERIFY(rig.puzzle() == testing::chessPuzzle("capture", ".b./p../R.."));

        rig.expectDialog([](QDialog& dialog) {
            choose(dialog, "importType", "solitaire");
            dialog.accept();
        });
        rig.paste(fen);
        QVERIFY(rig.puzzle() == testing::makePuzzle("solitaire", testing::boardOf(".b./p../R..")));

        rig.expectDialog([](QDialog& dialog) {
            dialog.findChild<QCheckBox*>("importChessmen")->click();
            dialog.accept();
        });
        rig.paste(fen);
        QCOMPARE(rig.letters(), ".p./P../k..");
    }

    void aContestantMovesFromCaseToCase() {
        QString input = "100\n";
        for (int number = 1; number <= 100; ++number) {
            input +=
                (number == 42 ? "2\n" : "9\n") + QString("........\n").repeated(7) + "kP......\n";
        }
        testing::Rig rig;
        rig.paste(input);
        QVERIFY(testing::Rig::waitFor([&] { return rig.shows("99 Yes, 1 No"); }));
        auto* list = rig.find<QListView>("pages");
        list->setFocus();
        rig.pressKeys("4; 2");
        QVERIFY(list->currentIndex()
                    .data(Qt::AccessibleDescriptionRole)
                    .toString()
                    .endsWith("No: needs 3, the limit is 2 (1 over)."));
        QVERIFY(rig.waitForVerdict() && rig.workspace.scene().trail.solution != nullptr);
        rig.pressKeys("Ctrl+PgDown");
        QCOMPARE(rig.puzzle().title, "Case 43");
        rig.trigger("new");
        QVERIFY(testing::Rig::waitFor([&] { return !list->isVisible(); }));
    }

    void droppedMovesAreCheckedAndCopyingKeepsTheAnswerHidden() {
        testing::Rig rig;
        Puzzle puzzle = testing::makePuzzle("capture", testing::boardOf(".../.../k.P"));
        puzzle.solution = Solution::along(std::vector<Square>{{2, 0}, {0, 1}, {2, 2}});
        rig.load(puzzle);
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.copiedBy("copyMoves"), "a1 b3 c1\n");

        QMimeData data;
        data.setText("1. Nc2");
        rig.window.files().take(data);
        QVERIFY(testing::Rig::waitFor([&] { return rig.workspace.mode() == Mode::Play; }));
        QCOMPARE(rig.copiedBy("copyMoves"), "a1 c2\n");
        QCOMPARE(rig.copiedBy("copyText"), "caracole: 1\ntype: capture\nboard:\n...\n...\nk.P\n");
    }

    void copyingSaysWhatIsLostOrWhyItCannot() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("swap", testing::boardOf("B../..W"), {{"safe", "yes"}}));
        QCOMPARE(rig.copiedBy("copyFen"), "n2/2N w - - 0 1\n");
        QVERIFY(rig.shows("is lost"));
        QVERIFY(rig.copiedBy("copyPgn").contains("[FEN \"n2/2N w - - 0 1\"]"));
        QVERIFY(!rig.find<QAction>("copyJudgeInput")->isVisible());
        rig.load(testing::makePuzzle("capture", testing::boardOf("k.......P")));
        rig.expectQuestion(QMessageBox::Ok);
        QCOMPARE(rig.copiedBy("copyJudgeInput"), "");
        QVERIFY2(rig.question().contains("Judge input"), qPrintable(rig.question()));
    }
};

CARACOLE_SUITE(ImportingTest)

} // namespace caracole

#include "importing_test.moc"
