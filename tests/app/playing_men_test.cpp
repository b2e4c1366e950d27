#include "app/export/captions.h"
#include "app/render/rule_marks.h"
#include "app/widgets/graph/unfolding.h"
#include "app/widgets/kit/status_chip.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QTableView>

namespace caracole {

/// The rules of real chessmen, as they are played, watched and explored.
class PlayingMenTest : public QObject {
    Q_OBJECT

    using Rig = testing::Rig;

    static void open(Rig& rig, const char* type, const char* rows,
                     const testing::OptionValues& options = {}) {
        rig.settings.set(setting::reducedMotion, true);
        rig.load(testing::chessPuzzle(type, rows, options));
        QVERIFY(rig.waitForVerdict());
    }

    static QString wordsFor(const Rig& rig, const char* square) {
        return rig.board->describe(parseSquare(square, rig.puzzle().board.rows()).value());
    }

    static QImage pictureOf(const Rig& rig, const char* square) {
        return rig.board->grab(QRect(rig.centreOf(square) - QPoint(9, 9), QSize(18, 18))).toImage();
    }

private slots:
    void guardedSquaresShowUntilTheirGuardFalls() {
        Rig rig;
        open(rig, "capture", "..p/.../R..", {{"safe", "yes"}});
        QCOMPARE(wordsFor(rig, "b2"), "b2: Empty · Guarded");
        const QImage guarded = pictureOf(rig, "b2");
        rig.pressKeys("U");
        QVERIFY(pictureOf(rig, "b2") != guarded);
        rig.pressButton("guardSwitch");
        QCOMPARE(pictureOf(rig, "b2"), guarded);
        rig.trigger("last");
        QCOMPARE(wordsFor(rig, "b2"), "b2: Empty");
        open(rig, "capture", "..p/.../R..");
        QVERIFY(!rig.find("guardSwitch")->isVisible());
    }

    void aFinishedCheckPointsAtTheKing() {
        Rig rig;
        open(rig, "capture", "..k/.../R..", {{"aim", "check"}});
        QVERIFY(!checkIn(rig.workspace.scene()));
        rig.trigger("last");
        QCOMPARE(checkIn(rig.workspace.scene()).value().to, Square({0, 2}));
    }

    void aRefusedCaptureInASolitaireIsExplained() {
        Rig rig;
        open(rig, "solitaire", "NRK", {{"solo", "yes"}});
        rig.trigger("playMode");
        rig.click("b1");
        rig.click("c1");
        QCOMPARE(rig.workspace.player().selected(), Square({0, 1}));
        QVERIFY(rig.workspace.player().refusal().english().find("king") != std::string::npos);
    }

    void aSafeSwapShowsWhereTheManInHandMayNotGo() {
        Rig rig;
        open(rig, "swap", "..r/.../R..", {{"safe", "yes"}});
        rig.trigger("playMode");
        QVERIFY(guardedSquaresOf(rig.workspace.scene()).empty());
        rig.click("a1");
        QVERIFY(wordsFor(rig, "b3").contains("Guarded") &&
                !wordsFor(rig, "b1").contains("Guarded"));
        rig.click("c3");
        QVERIFY(!wordsFor(rig, "b3").contains("Guarded") &&
                wordsFor(rig, "b1").contains("Guarded"));
    }

    void refusesAGuardedSquareByShowingTheAttacker() {
        Rig rig;
        open(rig, "capture", "b../.../R..", {{"safe", "yes"}});
        rig.trigger("playMode");
        const QImage onTheWay = pictureOf(rig, "b2");
        rig.drag("a1", "c1");
        QCOMPARE(rig.textOf("advice"), "The bishop on a3 would attack the piece on c1.");
        QVERIFY(rig.workspace.player().ambush()->threat == Move({0, 0}, {2, 2}));
        QVERIFY(pictureOf(rig, "b2") != onTheWay);
        rig.drag("a1", "b2");
        QVERIFY(!rig.workspace.player().ambush());
        QCOMPARE(rig.textOf("playedLength"), "0 moves");
    }

    void aTeamGivesCheckAndTheListTellsWhoMoved() {
        Rig rig;
        open(rig, "capture", "..k/N../R..", {{"aim", "check"}});
        QVERIFY(rig.workspace.solver().hasNothingToSolve());
        open(rig, "capture", "..k/B../R..", {{"aim", "check"}});
        rig.trigger("playMode");
        rig.click("a1");
        rig.click("c1");
        QVERIFY(rig.comesToSay("remark", "Perfect!"));
        const QAbstractItemModel* moves = rig.find<QTableView>("playedMoves")->model();
        QCOMPARE(moves->index(1, 1).data(Qt::AccessibleTextRole), "White rook: a1 – c1");
    }

    void takenMenLeaveATraceOnlyOnceTheRouteIsFinished() {
        Rig rig;
        open(rig, "capture", "Rb*n");
        rig.pressKeys("A; N; End; Left");
        QVERIFY(takenMenOf(rig.workspace.scene()).empty());
        const QImage bare = pictureOf(rig, "b1");
        rig.pressKeys("End");
        const std::map<Square, char> taken{{{0, 1}, 'b'}, {{0, 2}, '*'}, {{0, 3}, 'n'}};
        QVERIFY(takenMenOf(rig.workspace.scene()) == taken);
        QVERIFY(pictureOf(rig, "b1") != bare);
        exporting::Stage stage({rig.puzzle(), rig.workspace.solver().outcome()}, {});
        QVERIFY(takenMenOf(stage.at(3)) == taken);
        rig.trigger("playMode");
        rig.click("b1");
        rig.click("c1");
        QVERIFY(takenMenOf(rig.workspace.scene()).empty());
    }

    void aSolitaireIsSolvedOrNotAndNeverOptimal() {
        Rig rig;
        open(rig, "solitaire", "P.P");
        QCOMPARE(rig.status(), "No solution");
        open(rig, "solitaire", "RR.N");
        QCOMPARE(rig.status(), "Solved");
        QCOMPARE(exporting::verdictOf({rig.puzzle(), rig.workspace.solver().outcome()}),
                 "Solved: 2 moves");
        rig.trigger("playMode");
        rig.click("b1");
        rig.click("b1"); // puts it down, or the next click would take the other rook
        rig.click("a1");
        rig.click("b1");
        QVERIFY(rig.comesToSay("remark", "Good! Keep going"));
        rig.drag("b1", "d1");
        QVERIFY(rig.comesToSay("remark", "Well done! You solved it"));
        QCOMPARE(rig.find<StatusChip>("standing")->text(), "Solved");
    }

    void aSoloManShowsTheMovesThatHeHasLeft() {
        Rig rig;
        open(rig, "solitaire", "RPPPK", {{"solo", "yes"}});
        rig.trigger("playMode");
        QCOMPARE(wordsFor(rig, "a1"), "a1: White rook · 2 moves left");
        rig.drag("a1", "b1");
        rig.drag("b1", "c1");
        QCOMPARE(wordsFor(rig, "c1"), "c1: White rook · 0 moves left");
        rig.pressKeys("Backspace");
        QCOMPARE(wordsFor(rig, "b1"), "b1: White rook · 1 move left");
    }

    void distancesAreThoseOfTheManPointedAt() {
        Rig rig;
        open(rig, "capture", "..p/.../R.B");
        rig.trigger("distances");
        rig.board->setHoveredSquare(Square{2, 2});
        QCOMPARE(rig.textOf("distancesHeadline"), "Bishop: Moves from c1");
        QVERIFY(wordsFor(rig, "b1").contains("Out of reach"));
        rig.board->setHoveredSquare(Square{2, 0});
        QVERIFY(wordsFor(rig, "b2").contains("2 moves from a1"));
    }

    void theGraphShowsAllThePiecesOrOne() {
        Rig rig;
        open(rig, "capture", "p./RB");
        rig.trigger("moveGraph");
        const auto* unfolding = rig.window.findChild<Unfolding*>();
        QCOMPARE(unfolding->graph()->edges.size(), 6);
        auto* box = rig.find<QComboBox>("graphPiece");
        emit box->activated(box->findText("Bishop"));
        QCOMPARE(unfolding->graph()->edges.size(), 2);
        open(rig, "solitaire", ".P/P.");
        QCOMPARE(unfolding->graph()->edges.size(), 1);
        QVERIFY(box->isHidden());
    }
};

CARACOLE_SUITE(PlayingMenTest)

} // namespace caracole

#include "playing_men_test.moc"
