#include "app/export/exporter.h"
#include "solver/driver/solve.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QMenuBar>
#include <QTextBrowser>
#include <QTextDocumentFragment>

namespace caracole {

class WhyTest : public QObject {
    Q_OBJECT

    static bool waitForSteps(testing::Rig& rig) {
        return testing::Rig::waitFor(
            [&] { return rig.workspace.explainer().explanation() != nullptr; });
    }

    static QString captionOf(const testing::Rig& rig) {
        return QTextDocumentFragment::fromHtml(rig.textOf("caption")).toPlainText();
    }

    static QString wordsOnSheet(const Puzzle& puzzle, bool hasArgument) {
        using namespace exporting;
        auto pages = layOut(
            {{puzzle, solve(puzzle), true}},
            {.product = Product::StepSheet, .range = StepRange{0, 1}, .hasArgument = hasArgument},
            Format::Pdf);
        QString svg;
        for (; pages.count() > 0; pages.drawings.erase(pages.drawings.begin())) {
            svg += svgOf(pages);
        }
        return svg.remove(QRegularExpression("<[^>]*>")).simplified();
    }

private slots:
    void stepsThroughTheArgumentLikeMoves() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        QTest::qWait(50);
        QVERIFY2(rig.workspace.explainer().explanation() == nullptr, "nobody has asked");
        rig.pressButton("why");
        QVERIFY(waitForSteps(rig));
        QCOMPARE(rig.textOf("whyHeading"), "Why 16 moves?");
        QCOMPARE(rig.workspace.scene().illustration->lines.size(), 3U);
        rig.pressKeys("Right; Right");
        QCOMPARE(rig.textOf("position"), "Step 3 of 7");
        QCOMPARE(rig.workspace.scene().illustration->rings.size(), 3U);
        QCOMPARE(rig.workspace.playback().step(), 0);
        rig.pressKeys("End");
        QVERIFY(rig.workspace.scene().trail.isOverview);
        rig.pressKeys("Home");
        QTest::mouseClick(rig.find<QTextBrowser>("whySteps")->viewport(), Qt::LeftButton, {},
                          {100, rig.find("whySteps")->height() - 20});
        QVERIFY(rig.workspace.explainer().step() > 0);

        rig.pressButton("copyArgumentButton");
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY2(copied.startsWith("Why 16 moves?") && copied.contains("meet head on"),
                 qPrintable(copied));
        rig.pressKeys("Esc");
        QCOMPARE(rig.workspace.mode(), Mode::Edit);
        QVERIFY(rig.workspace.scene().illustration == nullptr);
    }

    void neverShowsTheArgumentOfAnotherPuzzle() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("Q");
        rig.load(testing::makePuzzle("tour", Board(4, 4)));
        QVERIFY(rig.waitForVerdict());
        QVERIFY(rig.workspace.explainer().explanation() == nullptr);
        rig.pressKeys("Q");
        QVERIFY(waitForSteps(rig));
        QCOMPARE(rig.workspace.explainer().explanation()->bound, 15);
    }

    void waitsForTheSearchAndThenTellsWhatIsCertain() {
        testing::Rig rig;
        rig.load(testing::tooHardToProve());
        rig.pressKeys("Q");
        QVERIFY(rig.find<QTextBrowser>("whySteps")
                    ->toPlainText()
                    .contains("when the search has ended"));
        rig.trigger("stop");
        QVERIFY(waitForSteps(rig));
        QCOMPARE(rig.textOf("whyHeading"), "What is certain so far?");
        QVERIFY(!rig.workspace.explainer().explanation()->isComplete);
    }

    void aChallengeTellsWhatALineCosts() {
        testing::Rig rig;
        rig.load(testing::makePuzzle("capture", testing::boardOf("..../..../..P./k...")));
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("Q");
        rig.pressButton("challengeButton");
        rig.click("b3");
        QVERIFY(rig.comesToSay("remark", "This line takes at least 3 moves in all"));
        rig.workspace.setMode(Mode::Edit);
        rig.trigger("playMode");
        QVERIFY(rig.comesToSay("remark", "That cost 2 moves"));
    }

    void aClickerCarriesAWholeLesson() {
        testing::Rig rig;
        Puzzle closed = testing::makePuzzle("swap", testing::boardOf("W.B"), {{"piece", "rook"}});
        closed.notes = {"It cannot be done."};
        rig.window.files().add({pageOf(closed), pageOf(testing::makePuzzle("loop", Board(15, 15)))},
                               1);
        rig.workspace.turnTo(0);
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("F11; X; Ctrl+R");
        QVERIFY(rig.window.isFullScreen() && !rig.window.menuBar()->isVisible());
        QVERIFY2(captionOf(rig).contains("Swap the white") && !captionOf(rig).contains("16"),
                 qPrintable(captionOf(rig)));
        rig.pressKeys("PgDown; PgDown; PgDown");
        rig.click("b2");
        QVERIFY(captionOf(rig).contains("Optimal: 16 moves") &&
                captionOf(rig).contains("Move 3 of 16"));
        QVERIFY(waitForSteps(rig));
        rig.pressKeys("End; PgDown");
        QVERIFY(captionOf(rig).contains("White needs at least 7"));
        rig.pressKeys("PgUp");
        QVERIFY(captionOf(rig).contains("Move 16 of 16"));
        rig.pressKeys("PgDown; End; PgDown");

        QVERIFY(rig.waitForVerdict() && waitForSteps(rig));
        QCOMPARE(rig.workspace.document().page(), 1);
        QVERIFY(!captionOf(rig).contains("cannot") && rig.workspace.scene().highlights.empty());
        rig.pressKeys("PgUp");
        QVERIFY(rig.waitForVerdict() && waitForSteps(rig));
        QVERIFY(captionOf(rig).contains("Step 7 of 7"));
        rig.pressKeys("PgDown");
        QVERIFY(rig.waitForVerdict() && waitForSteps(rig));
        rig.pressKeys("PgDown");
        QVERIFY(captionOf(rig).contains("corridor"));
        rig.pressKeys("End; PgDown");

        QVERIFY(rig.waitForVerdict() && waitForSteps(rig));
        QVERIFY2(!rig.workspace.scene().board->findFirst(testing::walker) &&
                     rig.workspace.scene().trail.solution == nullptr,
                 "where to start is part of the answer");
        rig.pressKeys("PgDown");
        QVERIFY(rig.workspace.scene().board->findFirst(testing::walker));
        rig.pressKeys("PgDown");
        QVERIFY(rig.workspace.playback().isPlaying());
        rig.pressKeys("PgDown; PgDown; PgDown; PgDown; PgDown");
        QVERIFY2(captionOf(rig).contains("diagonal") && rig.board->isZoomed(),
                 qPrintable(captionOf(rig)));
        rig.pressKeys("End; PgDown; Esc");
        QVERIFY(!rig.board->isZoomed());
        QVERIFY(!rig.window.isFullScreen() && rig.window.menuBar()->isVisible());
    }

    void aLessonThatBeginsInPlayGoesOnAndEndsHidden() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("P; PgDown");
        QCOMPARE(rig.workspace.mode(), Mode::Play);
        rig.pressKeys("F11; PgDown");
        QVERIFY(captionOf(rig).contains("Optimal: 16 moves"));
        rig.pressKeys("P");
        QVERIFY(rig.workspace.isPresenting() && rig.workspace.hidesAnswer());
        rig.pressKeys("PgDown; Esc");
        QVERIFY(!rig.workspace.isPresenting() && rig.workspace.hidesAnswer());
    }

    void theStepSheetHasTheArgument() {
        const Puzzle knights = testing::makePuzzle("swap", testing::boardOf("BBB/.../.../WWW"));
        const QString words = wordsOnSheet(knights, true);
        QVERIFY2(words.contains("14 moves will not do") &&
                     words.contains("No solution has 15 moves") && !words.contains("exhaustive"),
                 qPrintable(words));
        QVERIFY(wordsOnSheet(knights, false).contains("exhaustive"));
        QVERIFY(wordsOnSheet(testing::makePuzzle("loop", Board(15, 15)), true)
                    .contains("no loop has 196"));
    }
};

CARACOLE_SUITE(WhyTest)

} // namespace caracole

#include "why_test.moc"
