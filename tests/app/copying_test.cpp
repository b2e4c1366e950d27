#include "app/widgets/answer/answer_panel.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTableView>

namespace caracole {

class CopyingTest : public QObject {
    Q_OBJECT

private slots:
    void offersWhatAppliesAndKeepsAHiddenAnswer() {
        testing::Rig rig;
        const auto offers = [&](const char* name) { return rig.find<QAction>(name)->isVisible(); };
        rig.load(testing::makePuzzle("tour", testing::boardOf("k../##.")));
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.copiedBy("copySteps"), "1 . .\n# # 2\n");

        rig.load(testing::makePuzzle("capture", testing::boardOf(".../.../k.P")));
        QVERIFY(rig.waitForVerdict());
        QVERIFY(!offers("copySteps") && !offers("copyCases"));
        QCOMPARE(rig.copiedBy("copyGroupedMoves"), "a1-b3-c1\n");
        QVERIFY(rig.copiedBy("copyPost").endsWith(">! a1-b3-c1\n"));
        QVERIFY(rig.copiedBy("copyAnswer").contains("2 moves"));

        rig.trigger("playMode");
        QVERIFY(!offers("copyGroupedMoves") && !offers("copyAnswer"));
        QVERIFY(rig.copiedBy("copyDiagram").contains("1  k . P\n"));
        QVERIFY(rig.copiedBy("copyPost").endsWith("```\n"));
        rig.drag("a1", "c2");
        QCOMPARE(rig.copiedBy("copyGroupedMoves"), "a1-c2\n");
    }

    void theAnswersTextIsSelectedWithoutTakingTheKeys() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        auto* length = rig.find<QLabel>("length");
        QApplication::processEvents();
        QTest::mouseDClick(length, Qt::LeftButton, {}, {6, length->height() / 2});
        QCOMPARE(rig.window.focusWidget(), rig.board);
        rig.pressKeys("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "16");
        rig.pressKeys("W");
        QCOMPARE(rig.workspace.mode(), Mode::Watch);
        rig.pressKeys("Ctrl+C");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("caracole:"));
    }

    void theVerdictAndRowsOfMovesAreSelectedToo() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("capture", testing::boardOf(".../.../k.P")));
        QVERIFY(rig.waitForVerdict());
        auto* chip = rig.find<QLabel>("status");
        QApplication::processEvents();
        QTest::mouseDClick(chip, Qt::LeftButton, {}, chip->contentsRect().center());
        rig.pressKeys("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "Optimal");

        const auto* list = rig.window.findChild<AnswerPanel*>()->findChild<QTableView*>();
        const auto centreOf = [&](int row) {
            return list->visualRect(list->model()->index(row, 1)).center();
        };
        QTest::mousePress(list->viewport(), Qt::LeftButton, {}, centreOf(1));
        QTest::mouseMove(list->viewport(), centreOf(2));
        QTest::mouseRelease(list->viewport(), Qt::LeftButton, {}, centreOf(2));
        rig.pressKeys("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "1. a1 – b3\n2. b3 × c1\n");
        rig.pressKeys("Left; Ctrl+C");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("caracole:"));
    }
};

CARACOLE_SUITE(CopyingTest)

} // namespace caracole

#include "copying_test.moc"
