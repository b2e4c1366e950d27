#include "app/render/figures.h"
#include "app/widgets/men/move_diagram.h"
#include "app/widgets/panels/brush_palette.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>
#include <QStatusBar>

namespace caracole {

class PaintingMenTest : public QObject {
    Q_OBJECT

    using Rig = testing::Rig;

    static void open(Rig& rig, const char* type, const char* rows) {
        rig.load(testing::makePuzzle(type, testing::boardOf(rows)));
    }

    /// The piece, and its row in the picker: 0 for White.
    static void pick(Rig& rig, const QString& man) {
        rig.pressButton("moreMenButton");
        rig.pressButton("pick" + man + "Button");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static QString brushesOf(const Rig& rig) {
        QString symbols;
        for (const auto* button : rig.window.findChild<BrushPalette*>()->findChildren<QToolButton*>(
                 QRegularExpression("^brush"))) {
            symbols += button->defaultAction()->data().toChar();
        }
        return symbols;
    }

    static bool needsFormat2(const Rig& rig) {
        return writePuzzleFile(rig.puzzle()).starts_with("caracole: 2");
    }

    static void expectTicks(Rig& rig, const QStringList& parts) {
        rig.expectDialog([parts](QDialog& dialog) {
            for (const QString& part : parts) {
                dialog.findChild<QAbstractButton*>(part)->click();
            }
            dialog.accept();
        });
    }

    static QImage greyFigureOf(const Man& man) {
        QImage image(24, 24, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintMan(painter, image.rect(), man, true);
        return image;
    }

private slots:
    void aBrushSqueezedToNothingHasNoPicture() {
        Rig rig;
        const QIcon icon = rig.window.findChild<QAction*>("brushW")->icon();
        QVERIFY(icon.pixmap(0, 34).isNull());
        QVERIFY(!icon.pixmap(1, 34).isNull());
    }

    void offersFewBrushesWhateverTheTableHolds() {
        Rig rig;
        QCOMPARE(brushesOf(rig), "WBA#0.");
        open(rig, "capture", "k.P");
        QCOMPARE(brushesOf(rig), "kPpK#0.*");
        rig.load(testing::chessPuzzle("capture", "R.b"));
        QCOMPARE(brushesOf(rig), "Rb#0.*");
        QCOMPARE(rig.workspace.editor().brush(), 'R');
        rig.load(testing::chessPuzzle("swap", "R.r"));
        QCOMPARE(brushesOf(rig), "Rr#0.");
        open(rig, "solitaire", "R.n");
        QCOMPARE(brushesOf(rig), "KQRBNP#0.n");
        open(rig, "tour", "...");
        QVERIFY(!rig.find("moreMenButton")->isVisible());
    }

    void aManJoinsTheRosterWithHisStrokeAndLeavesWithTheLastOfHisKind() {
        Rig rig;
        open(rig, "capture", "k.P.");
        const Puzzle plain = rig.puzzle();
        pick(rig, "rook1");
        QVERIFY(rig.puzzle() == plain && !rig.window.isWindowModified());
        rig.click("b1");
        rig.click("d1");
        QCOMPARE(rig.letters(), "krPr");
        QVERIFY(needsFormat2(rig));
        rig.pressKeys("Ctrl+Z; Ctrl+Z");
        QVERIFY(rig.puzzle() == plain);
        rig.click("b1");
        rig.click("b1", Qt::RightButton);
        QVERIFY(rig.puzzle() == plain);
        rig.pressKeys("2; 8");
        rig.click("d1");
        QCOMPARE(rig.letters(), "k.Pr");
        rig.trigger("clearPieces");
        QVERIFY(!needsFormat2(rig));
    }

    void keepsADefinitionThatAFileBroughtAndNoEditTouched() {
        Rig rig;
        rig.load(readPuzzleFile("type: capture\nmen:\nX white camel\nY black rook\nboard:\nk.Y\n")
                     .puzzle);
        rig.enter("columns", 2);
        QCOMPARE(rig.puzzle().men.defined.size(), 1);
        QCOMPARE(rig.puzzle().men.defined.front().symbol, 'X');
    }

    void picksByKeyboardAlone() {
        Rig rig;
        open(rig, "capture", "...");
        QApplication::processEvents();
        rig.pressKeys("Ctrl+M");
        const QWidget* picker = rig.find("manPicker");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Return}) {
            QTest::keyClick(picker->focusWidget(), key);
        }
        rig.click("a1");
        QCOMPARE(rig.board->describe({0, 0}), "a1: Black queen");
    }

    void oneStarAndOnePieceAskForTheShortestWay() {
        Rig rig;
        open(rig, "capture", ".../.../k..");
        QVERIFY(rig.textOf("reason").contains("one star"));
        rig.pressKeys("7");
        rig.click("c3");
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.textOf("task"), "Reach the star in as few moves as you can.");
        QCOMPARE(rig.textOf("length"), "4 moves");
    }

    void refusesAKindThatNoLetterIsLeftFor() {
        Rig rig;
        Puzzle full = testing::makePuzzle("capture", Board(1, 3));
        for (int leap = 3; typeOf(full).enlist(full, Side::White, Piece::leaper(0, leap));) {
            ++leap;
        }
        rig.load(full);
        pick(rig, "rook0");
        QVERIFY(rig.window.statusBar()->currentMessage().contains("52 kinds"));
        QCOMPARE(rig.workspace.editor().brush(), testing::walker);
    }

    void ticksACompoundForABrushOrForThePiece() {
        Rig rig;
        open(rig, "capture", "...");
        expectTicks(rig, {"bishop", "ferz"});
        rig.pressButton("moreMenButton");
        rig.pressButton("otherPieceButton");
        QVERIFY(Rig::waitFor([&] { return rig.hasSeenEveryDialog(); }));
        rig.click("a1");
        QCOMPARE(rig.puzzle().men.defined.at(0).piece.name(), "bishop + knight");

        open(rig, "tour", "...");
        rig.expectDialog([](QDialog& dialog) {
            const bool hasSlides = dialog.findChild<QAbstractButton*>("rook") != nullptr;
            dialog.findChild<QAbstractButton*>("knight")->click();
            const bool takesNothing =
                dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
            for (const char* part : {"wazir", "ferz", "camel"}) {
                dialog.findChild<QAbstractButton*>(part)->click();
            }
            dialog.accept();
            QVERIFY(!hasSlides && !takesNothing);
        });
        auto* piece = rig.find<QComboBox>("piece");
        emit piece->activated(piece->count() - 1);
        QCOMPARE(rig.puzzle().options.at("piece"), "king + camel");
        QCOMPARE(piece->currentIndex(), piece->count() - 1);
        QVERIFY(!rig.find("shorterLeg")->isVisible());
    }

    void theDiagramKeepsALeapThatItCannotShow() {
        const Piece piece = Piece::parse("knight + leaper 1,6").value();
        const MoveDiagram diagram(piece, true);
        QCOMPARE(diagram.piece(), piece);
        diagram.findChild<QCheckBox*>()->click();
        QCOMPARE(diagram.piece(), Piece());
    }

    void anUnclearLetterIsAProblemUntilItIsPaintedOver() {
        Rig rig;
        rig.load(readPuzzleFile("type: capture\nmen:\nX black dragon\nboard:\nk.X").puzzle);
        QVERIFY(typeOf(rig.puzzle()).problems(rig.puzzle()).at(0).english().find("dragon") !=
                std::string::npos);
        rig.pressKeys("2");
        rig.click("c1");
        QCOMPARE(rig.letters(), "k.P");
        QVERIFY(!needsFormat2(rig));
    }

    void noTwoCompoundsLookAlikeEvenSmallAndGrey() {
        QList<QImage> figures;
        for (const char* name : {"knight", "bishop", "bishop + knight", "rook + knight",
                                 "bishop + camel", "knight + wazir", "knight + ferz"}) {
            const QImage figure = greyFigureOf(
                Definition{'X', Side::White, Piece::parse(name).value()}.inRole(Role::Mover));
            QVERIFY2(figure.allGray() && !figures.contains(figure), name);
            figures.append(figure);
        }
        const Definition pawn{'X', Side::White, Piece(Piece::Kind::Pawn)};
        QCOMPARE(greyFigureOf(pawn.inRole(Role::Obstacle)), greyFigureOf(pawn.inRole(Role::Mover)));
    }

    void chessmenSurviveAChangeOfType() {
        Rig rig;
        rig.load(testing::chessPuzzle("capture", "R*b#"));
        rig.choose("type", "solitaire");
        QCOMPARE(rig.letters(), "R.b#");
        QVERIFY(rig.puzzle().men.isEmpty());
        rig.choose("type", "swap");
        QCOMPARE(rig.board->describe({0, 2}), "c1: Black bishop (goal: Black bishop)");
        rig.choose("type", "tour");
        QCOMPARE(rig.letters(), "...#");
        QVERIFY(!needsFormat2(rig));
    }

    void showsOnlyTheRulesThatApply() {
        Rig rig;
        const auto shown = [&] {
            QStringList keys{"piece", "closed", "aim", "safe"};
            keys.removeIf([&](const QString& key) { return rig.find(key)->isHidden(); });
            return keys.join(' ');
        };
        open(rig, "capture", "k.P");
        QCOMPARE(shown(), "piece");
        rig.pressButton("moreRulesButton");
        QCOMPARE(shown(), "piece closed aim safe");
        rig.choose("aim", "check");
        QCOMPARE(shown(), "piece aim safe");
        QVERIFY(rig.textOf("reason").contains("no black king"));
        QVERIFY(readPuzzleFile(writePuzzleFile(rig.puzzleToSave())).puzzle == rig.puzzle());
        rig.load(testing::chessPuzzle("capture", "RN.p"));
        rig.pressButton("moreRulesButton");
        QCOMPARE(shown(), "aim safe");
        rig.load(testing::chessPuzzle("capture", "R.p", {{"safe", "yes"}}));
        QCOMPARE(shown(), "safe");
        rig.pressButton("safe");
        QVERIFY(rig.puzzle().options.empty() && shown() == "safe");
        rig.pressButton("moreRulesButton");
        QCOMPARE(shown(), "closed aim safe");
    }

    void aPartialGoalStartsEmptyAndReadyToPaint() {
        Rig rig;
        open(rig, "swap", "..B/.../W..");
        rig.pressButton("moreRulesButton");
        rig.pressButton("partial");
        QVERIFY(rig.textOf("reason").contains("must arrive"));
        rig.pressButton("partial");
        QVERIFY(!rig.puzzle().goal);
        rig.pressButton("partial");
        rig.click("b3");
        QCOMPARE(rig.puzzle().goal.value().letters(), ".W.......");
        QVERIFY(rig.waitForVerdict());
        QCOMPARE(rig.textOf("length"), "1 move");
    }

    void aRouteGoesWithItsWalkerAndComesBackWithUndo() {
        Rig rig;
        const Puzzle attempt =
            readPuzzleFile("type: capture\nmen: chess\nboard:\n..p\n...\nR..\nsolution: a1 a3\n")
                .puzzle;
        rig.load(attempt);
        QCOMPARE(rig.workspace.mode(), Mode::Play);
        rig.trigger("editMode");
        rig.click("c1");
        QVERIFY(rig.puzzle().solution.isEmpty() && rig.waitForVerdict());
        const Puzzle team = rig.puzzleToSave();
        QVERIFY(!team.solution.first && team.solution.moves.size() == 1);
        QVERIFY(readPuzzleFile(writePuzzleFile(team)).puzzle == team);
        rig.pressKeys("Ctrl+Z");
        QVERIFY(rig.puzzle() == attempt);
        rig.trigger("checkStored");
        QVERIFY(rig.workspace.player().attempt()->played() == attempt.solution);
    }
};

CARACOLE_SUITE(PaintingMenTest)

} // namespace caracole

#include "painting_men_test.moc"
