#include "app/widgets/graph/unfolding.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QStatusBar>

namespace caracole {

class ExploringTest : public QObject {
    Q_OBJECT

    using Rig = testing::Rig;

    static Unfolding& openGraph(Rig& rig) {
        rig.settings.set(setting::reducedMotion, true);
        rig.trigger("moveGraph");
        auto* unfolding = rig.window.findChild<Unfolding*>();
        Rig::waitFor([&] { return unfolding->isSettled(); });
        return *unfolding;
    }

    static Square squareNamed(const Rig& rig, const char* name) {
        return parseSquare(name, rig.puzzle().board.rows()).value();
    }

    static QPoint nodeNamed(const Rig& rig, const Unfolding& unfolding, const char* name) {
        const int node = unfolding.graph()->nodeOf(squareNamed(rig, name)).value();
        return unfolding.geometry().centres[node].toPoint();
    }

    /// What the overlay says of a square.
    static QString valueOn(const Rig& rig, const char* name) {
        return rig.board->describe(squareNamed(rig, name)).section(" · ", 1);
    }

    static bool waitForWholeMap(const Rig& rig, const QString& headline = "If one square changed") {
        return rig.comesToSay("whatIfHeadline", headline);
    }

private slots:
    void theKnightsMoveOnTheGraphToo() {
        Rig rig;
        QVERIFY(rig.waitForVerdict());
        const Unfolding& unfolding = openGraph(rig);
        const QRect node(nodeNamed(rig, unfolding, "b1") - QPoint(5, 5), QSize(10, 10));
        const auto lightnessOnNode = [&] {
            return rig.find("graph")
                ->grab(node)
                .toImage()
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        QVERIFY(lightnessOnNode() > 150);
        rig.trigger("last");
        QVERIFY(lightnessOnNode() < 110);
    }

    void hoveringLinksSquareAndNode() {
        Rig rig;
        const Unfolding& unfolding = openGraph(rig);
        const QPoint node = nodeNamed(rig, unfolding, "a3");
        QMouseEvent move(QEvent::MouseMove, node, node, Qt::NoButton, Qt::NoButton, {});
        QCoreApplication::sendEvent(rig.find("graph"), &move);
        QVERIFY(rig.board->pointedSquare() == squareNamed(rig, "a3"));
        const QImage before = rig.find("graph")->grab().toImage();
        rig.movePointer(rig.centreOf("b2"), Qt::NoButton);
        QCOMPARE(rig.textOf("graphCaption"), "b2 leads to a4, c4");
        QVERIFY(rig.find("graph")->grab().toImage() != before);
    }

    void aPlayerMovesByClickingNodesAndSeesNoAnswer() {
        Rig rig;
        rig.workspace.solver().setLimits({.work = 0});
        rig.load(testing::makePuzzle("capture", testing::boardOf("k../.../..P")));
        const Unfolding& unfolding = openGraph(rig);
        rig.workspace.setMode(Mode::Play);
        QVERIFY(Rig::waitFor([&] { return rig.workspace.solver().canSolve(); }));
        QCoreApplication::processEvents();
        QWidget* graph = rig.find("graph");
        const QImage beforeAnswer = graph->grab().toImage();
        rig.workspace.solver().setLimits({});
        rig.workspace.solver().solve();
        QVERIFY(Rig::waitFor([&] { return rig.workspace.solver().outcome().isProved(); }));
        QCOMPARE(graph->grab().toImage(), beforeAnswer);
        QTest::mouseClick(graph, Qt::LeftButton, {}, nodeNamed(rig, unfolding, "b1"));
        QVERIFY(Rig::waitFor([&] {
            return rig.workspace.scene().board->at(squareNamed(rig, "b1")) == testing::walker;
        }));
    }

    void theMorphPlaysOnOpeningAndCanBeScrubbed() {
        Rig rig;
        rig.load(testing::makePuzzle("tour", Board(2, 5)));
        rig.trigger("moveGraph");
        const auto* unfolding = rig.window.findChild<Unfolding*>();
        QCOMPARE(unfolding->morph(), 0.0);
        QVERIFY(Rig::waitFor([&] { return unfolding->morph() > 0; }));
        auto* slider = rig.find<QSlider>("morph");
        slider->setValue(slider->maximum() / 2);
        QVERIFY(unfolding->isSettled() && unfolding->geometry().morph == 0.5);
        rig.settings.set(setting::reducedMotion, true);
        rig.pressButton("untangle");
        QCOMPARE(slider->value(), slider->maximum());
    }

    void theGraphFollowsEveryEditAtOnce() {
        Rig rig;
        rig.load(testing::makePuzzle("tour", Board(2, 2)));
        const Unfolding& unfolding = openGraph(rig);
        rig.load(testing::makePuzzle("tour", Board(5, 5)));
        rig.load(testing::makePuzzle("tour", Board(3, 3)));
        rig.workspace.document().edit("", [](Puzzle& puzzle) { puzzle.board.set({0, 0}, '#'); });
        QCOMPARE(unfolding.graph()->size(), 8);
        QVERIFY(Rig::waitFor([&] { return unfolding.isSettled(); }));
        QCOMPARE(unfolding.geometry().centres.size(), 8);

        rig.load(testing::makePuzzle("swap", Board(30, 30)));
        QVERIFY(unfolding.graph() == nullptr && !rig.find("morph")->isVisible());
        QVERIFY(rig.find("graph")->accessibleDescription().contains("400 squares"));
    }

    void distancesFollowThePointerUntilPinned() {
        Rig rig;
        rig.load(testing::makePuzzle("tour", Board(3, 3)));
        rig.pressKeys("D");
        rig.movePointer(rig.centreOf("a1"), Qt::NoButton);
        QVERIFY(valueOn(rig, "c3").startsWith("4 move"));
        QCOMPARE(valueOn(rig, "b2"), "Out of reach from a1");
        rig.pressKeys("O");
        rig.movePointer(rig.centreOf("c1"), Qt::NoButton);
        QCOMPARE(rig.textOf("distancesHeadline"), "Moves from a1");
        rig.pressKeys("O");
        QCOMPARE(rig.textOf("distancesHeadline"), "Moves from c1");

        rig.load(testing::makePuzzle("swap", Board(60, 60)));
        QCOMPARE(valueOn(rig, "b2"), "");
        QVERIFY(Rig::waitFor([&] { return !valueOn(rig, "b2").isEmpty(); }));
    }

    void theStatusBarFollowsTheDistances() {
        Rig rig;
        rig.load(testing::makePuzzle("tour", Board(3, 3)));
        const auto statusBarTells = [&](const QString& text) {
            const QLabel* label = rig.window.statusBar()->findChildren<QLabel*>().last();
            return Rig::waitFor([&] { return label->text().section(" · ", 1).left(12) == text; });
        };
        rig.pressKeys("D");
        rig.movePointer(rig.centreOf("a1"), Qt::NoButton);
        rig.movePointer(rig.centreOf("c3"), Qt::NoButton);
        QVERIFY(statusBarTells("The farthest"));
        rig.pressKeys("D");
        QVERIFY(statusBarTells(""));
    }

    void theWhatIfMapForetellsAnEditAndStartsAgain() {
        Rig rig;
        rig.pressKeys("D; I");
        QVERIFY(!rig.find<QAction>("distances")->isChecked());
        QVERIFY(waitForWholeMap(rig));
        QCOMPARE(valueOn(rig, "a1"), "The puzzle needs this square");
        const QString foretold = valueOn(rig, "a3");
        const QRect boardArea = rig.board->geometry();
        rig.workspace.document().edit("", [](Puzzle& puzzle) { puzzle.board.set({1, 0}, '#'); });
        QCOMPARE(valueOn(rig, "b3"), "As a hole: still being worked out");
        QVERIFY(rig.waitForVerdict() && waitForWholeMap(rig));
        const int length = rig.workspace.solver().outcome().length.value();
        QCOMPARE(foretold, QString("As a hole: %1 moves (+%2)").arg(length).arg(length - 16));
        QCOMPARE(valueOn(rig, "a3"), QString("As a square: 16 moves (−%1)").arg(length - 16));

        rig.click("a1", Qt::RightButton);
        QCOMPARE(rig.textOf("whatIfHeadline"), "Finish the puzzle first.");
        QCoreApplication::processEvents();
        QCOMPARE(rig.board->geometry(), boardArea);
    }

    void theWhatIfMapFollowsTheChosenPiece() {
        Rig rig;
        rig.load(testing::makePuzzle("capture", testing::boardOf("k.../..../..../...P")));
        rig.trigger("whatIf");
        auto* choice = rig.find<QComboBox>("whatIfChoice");
        QTest::keyClick(choice, Qt::Key_Down);
        QVERIFY(waitForWholeMap(rig, "If this piece stood elsewhere"));
        QCOMPARE(valueOn(rig, "b2"), "With the piece from a4 here: 1 move (−1)");
        rig.workspace.document().edit("", [](Puzzle& puzzle) {
            puzzle.board.move({0, 0}, {2, 1});
        });
        QVERIFY(waitForWholeMap(rig, "If this piece stood elsewhere"));
        QCOMPARE(valueOn(rig, "a4"), "With the piece from b2 here: 2 moves (+1)");
        rig.load(testing::makePuzzle("capture", testing::boardOf("k../.../..P")));
        QVERIFY(waitForWholeMap(rig));
    }

    void aStoppedMapSaysNotKnownAndCanGoOn() {
        Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.trigger("whatIf");
        rig.trigger("stop");
        QCOMPARE(valueOn(rig, "a3"), "As a hole: not known, since the search ended first");
        QVERIFY(!rig.find<QAction>("stop")->isEnabled());
        rig.pressButton("whatIfCommandButton");
        QVERIFY(waitForWholeMap(rig));
    }

    void theMapShowsOnlyOnTheStart() {
        Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("I; Right");
        QVERIFY(rig.workspace.mode() == Mode::Watch && !rig.board->hasOverlay());
        rig.pressKeys("I");
        QVERIFY(rig.workspace.mode() == Mode::Edit && rig.board->hasOverlay());
    }

    void theMapIsOffInPlayAndOnAHugeBoard() {
        Rig rig;
        QVERIFY(rig.waitForVerdict());
        rig.trigger("whatIf");
        QVERIFY(rig.find("overlayBar")->isVisible());
        rig.workspace.setMode(Mode::Play);
        QVERIFY(!rig.find<QAction>("whatIf")->isEnabled() && !rig.find("overlayBar")->isVisible());
        QCOMPARE(valueOn(rig, "a3"), "");
        rig.workspace.setMode(Mode::Edit);
        rig.load(testing::makePuzzle("swap", Board(101, 100)));
        rig.trigger("whatIf");
        QVERIFY(rig.textOf("whatIfHeadline").contains("too large"));
    }

    void theStartsOfAFullTourAreCounted() {
        Rig rig;
        rig.load(testing::makePuzzle("tour", Board(4, 6)));
        rig.pressKeys("I; S");
        QVERIFY(!rig.find<QAction>("whatIf")->isChecked());
        const auto waitForHeadline = [&](const QString& text) {
            return rig.comesToSay("startsHeadline", text);
        };
        QVERIFY(waitForHeadline("A full tour can start from 12 squares"));
        QCOMPARE(valueOn(rig, "a1"), "From here: 24 squares, and no start is better");
        QVERIFY(Rig::waitFor([&] { return valueOn(rig, "a2") == "From here: 23 squares"; }));

        rig.load(testing::makePuzzle("capture", testing::boardOf("k../.../..P")));
        QVERIFY(waitForHeadline("A shortest route has 1 move, and can start from 2 squares"));
        QCOMPARE(valueOn(rig, "a3"), "From here: 4 moves");
        QCOMPARE(valueOn(rig, "b2"), "From here: no solution");
        QCOMPARE(valueOn(rig, "c1"), "This square is taken");

        rig.load(testing::makePuzzle("tour", Board(2, 4), {{"closed", "yes"}}));
        QVERIFY(waitForHeadline("There is no solution from any square"));
    }

    void theStartsShowOnlyWhereTheyApplyAndNeverInPlay() {
        Rig rig;
        const QAction* starts = rig.find<QAction>("starts");
        QVERIFY(!starts->isVisible());
        const Puzzle swap = rig.puzzle();
        const Puzzle tour = testing::makePuzzle("tour", Board(5, 5));
        rig.load(tour);
        rig.trigger("starts");
        QVERIFY(starts->isVisible() && rig.find("startsStrip")->isVisible());
        rig.load(swap);
        QVERIFY(!starts->isChecked() && !rig.find("overlayBar")->isVisible());

        rig.load(tour);
        rig.trigger("starts");
        rig.workspace.setMode(Mode::Play);
        QVERIFY(!starts->isEnabled() && !rig.find("overlayBar")->isVisible());
        QCOMPARE(valueOn(rig, "a1"), "");
    }
};

CARACOLE_SUITE(ExploringTest)

} // namespace caracole

#include "exploring_test.moc"
