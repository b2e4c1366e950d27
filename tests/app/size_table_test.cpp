#include "app/common/wording.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

namespace caracole {

class SizeTableTest : public QObject {
    Q_OBJECT

    using Rig = testing::Rig;

    /// For 3 to 4 rows, and 3 to 5 columns.
    static QTableView& openTable(Rig& rig) {
        rig.load(testing::makePuzzle("tour", Board(5, 5)));
        rig.trigger("sizes");
        rig.find<QSpinBox>("sizeRowsTo")->setValue(4);
        rig.find<QSpinBox>("sizeColumnsTo")->setValue(5);
        return *rig.find<QTableView>("sizeTable");
    }

    static bool waitForWholeTable(const Rig& rig) {
        return Rig::waitFor([&] { return rig.textOf("sizeProgress").isEmpty(); });
    }

    static QString cell(const QTableView& table, int row, int column) {
        return table.model()->index(row, column).data().toString();
    }

private slots:
    void fillsAndCopiesOptimaAndCounts() {
        Rig rig;
        const QTableView& table = openTable(rig);
        QVERIFY(waitForWholeTable(rig));
        QCOMPARE(cell(table, 0, 1), "✓12");
        QCOMPARE(cell(table, 1, 1), "15");
        rig.find<QPushButton>("copySizes")->click();
        QCOMPARE(QApplication::clipboard()->text(),
                 "rows \\ columns,3,4,5\n3,8,12,14\n4,12,15,20\n");

        rig.find<QComboBox>("sizeContent")->setCurrentIndex(1);
        QVERIFY(waitForWholeTable(rig));
        QCOMPARE(cell(table, 1, 2), "✓164");
    }

    void onlyExactCountsAreRoundedUp() {
        const auto text = [](const char* digits, int figures, bool isExact) {
            return roundedCount(digits, figures, isExact, QLocale::c()).remove(QChar::Nbsp);
        };
        QCOMPARE(text("16514492", 2, true), "1.7×10⁷");
        QCOMPARE(text("16514492", 2, false), "1.6×10⁷");
        QCOMPARE(text("16514492", 3, true), "1.65×10⁷");
        QCOMPARE(text("9995000000", 3, true), "1.00×10¹⁰");
    }

    void aStoppedTableSaysNotKnownAndCanGoOn() {
        Rig rig;
        const QTableView& table = openTable(rig);
        QCOMPARE(cell(table, 0, 0), "…");
        rig.find<QPushButton>("sizeCommand")->click();
        QCOMPARE(cell(table, 0, 0), "?");
        QCOMPARE(rig.textOf("sizeProgress"), "0 of 6 proved");
        rig.find<QPushButton>("sizeCommand")->click();
        QVERIFY(waitForWholeTable(rig));

        rig.find<QSpinBox>("sizeRowsFrom")->setValue(6);
        QCOMPARE(rig.find<QSpinBox>("sizeRowsTo")->value(), 6);
        QCOMPARE(table.model()->rowCount(), 1);
    }

    void opensABoardButAsksAboutUnsavedWork() {
        Rig rig;
        QTableView& table = openTable(rig);
        rig.workspace.document().edit("", [](Puzzle& puzzle) { puzzle.options["piece"] = "king"; });
        QCOMPARE(rig.textOf("sizeHeading"), "Knight's tour: King");
        table.setCurrentIndex(table.model()->index(0, 2));
        rig.expectQuestion(QMessageBox::Cancel);
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(rig.puzzle().board, Board(5, 5));

        table.window()->move(rig.board->mapToGlobal(QPoint()));
        rig.expectQuestion(QMessageBox::Discard);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(1, 0)).center());
        QCOMPARE(rig.puzzle(), testing::makePuzzle("tour", Board(4, 3), {{"piece", "king"}}));
        QVERIFY(Rig::waitFor([&] { return !table.isVisible(); }));
    }

    void showsOnlyWhereItAppliesAndNeverInPlay() {
        Rig rig;
        const Puzzle swap = rig.puzzle();
        QVERIFY(rig.find<QAction>("sizes")->isVisible());
        QVERIFY(!rig.find<QAction>("sizes")->isEnabled());
        const QTableView& table = openTable(rig);
        rig.load(swap);
        QVERIFY(!table.isVisible());

        rig.load(testing::makePuzzle("loop", Board(4, 4)));
        rig.trigger("sizes");
        QVERIFY(table.isVisible() && table.model()->columnCount() == 17);
        rig.workspace.setMode(Mode::Play);
        QVERIFY(!table.isVisible() && !rig.find<QAction>("sizes")->isEnabled());
    }
};

CARACOLE_SUITE(SizeTableTest)

} // namespace caracole

#include "size_table_test.moc"
