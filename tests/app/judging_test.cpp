#include "app/common/files.h"
#include "app/widgets/book/book_model.h"
#include "tests/app/rig.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QTemporaryDir>

namespace caracole {

/// The contest programmer's job in the window.
class JudgingTest : public QObject {
    Q_OBJECT

    /// Their answers are Yes, No, Yes and Yes.
    static QString fourCases() {
        const QString board =
            "k.......\n..P.....\n........\n........\n........\n........\n........\n.......K\n";
        return QString("4\n3\n%1"
                       "0\n%1"
                       "2\n%1"
                       "1\n%1")
            .replace("%1", board);
    }

    static bool give(testing::Rig& rig, const QString& output) {
        rig.paste(output);
        return testing::Rig::waitFor([&] { return rig.shows("The output is"); });
    }

    static QString marks(const testing::Rig& rig) {
        const QAbstractItemModel* model = rig.find<QListView>("pages")->model();
        QString marks;
        for (int row = 0; row < model->rowCount(); ++row) {
            marks += model->index(row, 0).data(BookModel::WrongRole).toBool() ? 'x' : '.';
        }
        return marks;
    }

private slots:
    void makesCasesAndHandsThemOver() {
        testing::Rig rig;
        rig.expectDialog([](QDialog& dialog) {
            auto* type = dialog.findChild<QComboBox*>("type");
            type->setCurrentIndex(type->findData("cases"));
            emit type->activated(type->currentIndex());
            testing::Rig::waitFor(
                [&] { return dialog.findChild<QLabel*>("headline")->text() == "100 cases"; });
            dialog.accept();
        });
        rig.trigger("generate");
        rig.pressButton("copyCasesButton");
        const QString input = QGuiApplication::clipboard()->text();
        QVERIFY(input.startsWith("100\n") && input.count('K') == 100);

        const QTemporaryDir folder;
        rig.expectFileDialog(folder.filePath("cases.in"));
        rig.pressButton("saveCasesButton");
        QCOMPARE(readTextFile(folder.filePath("cases.in")), input.toStdString());
    }

    void marksTheWrongCasesAndStepsThroughThem() {
        testing::Rig rig;
        rig.paste(fourCases());
        QVERIFY(give(rig, "Yes\nYes\nYes\nNo\n"));
        QCOMPARE(marks(rig), ".x.x");
        QVERIFY(rig.shows("wrong on 2 of 4 cases"));
        QCOMPARE(rig.workspace.document().page(), 1);
        rig.pressKeys("F8");
        QCOMPARE(rig.workspace.document().page(), 3);
        rig.pressKeys("F8");
        QCOMPARE(rig.workspace.document().page(), 1);

        rig.trigger("playMode");
        QCOMPARE(marks(rig), "....");
        rig.trigger("editMode");
        rig.trigger("mirrorLeftToRight");
        QCOMPARE(marks(rig), "...x");
        rig.trigger("undo");
        QCOMPARE(marks(rig), ".x.x");

        QVERIFY(give(rig, "Yes\nNo\nYes\n"));
        QVERIFY(testing::Rig::waitFor([&] { return rig.shows("Case 4 has no answer."); }));
    }

    void takesAnOutputThatIsDropped() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("cases.in"), fourCases().toStdString());
        writeFile(folder.filePath("mine.out"), "\xEF\xBB\xBFYes\r\nNo\r\nNo\r\nYes\r\n");
        testing::Rig rig;
        rig.drop(folder.filePath("cases.in"));
        QVERIFY(rig.shows("Run your program on these cases") && !rig.window.isWindowModified());
        rig.drop(folder.filePath("mine.out"));
        QVERIFY(testing::Rig::waitFor([&] { return rig.shows("wrong on 1 of 4 cases"); }));
        QCOMPARE(marks(rig), "..x.");
        QCOMPARE(rig.workspace.document().page(), 2);
    }

    void aCaseWithNoPawnSaysYes() {
        testing::Rig rig;
        rig.paste(fourCases().replace('P', '.'));
        QVERIFY(testing::Rig::waitFor([&] { return rig.shows("4 Yes, 0 No"); }));
        QVERIFY(rig.textOf("findings").startsWith("Yes"));
    }

    void aMovedCaseKeepsItsAnswer() {
        testing::Rig rig;
        rig.paste(fourCases());
        rig.trigger("moveLater");
        QVERIFY(give(rig, "Yes\nNo\nYes\nYes\n"));
        QVERIFY(rig.shows("right on 4 of 4 cases"));
    }

    void anOutputWithoutItsCasesIsNoBoard() {
        testing::Rig rig;
        const Puzzle before = rig.puzzle();
        rig.expectQuestion(QMessageBox::Ok);
        rig.paste("Yes\nNo\nNo\nYes");
        QVERIFY(rig.question().contains("output, not a board") && rig.puzzle() == before);
    }
};

CARACOLE_SUITE(JudgingTest)

} // namespace caracole

#include "judging_test.moc"
