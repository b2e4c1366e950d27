#include "app/common/files.h"
#include "app/control/editing/area.h"
#include "app/control/editing/silhouette.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QImageWriter>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>
#include <QStatusBar>
#include <QTemporaryDir>

namespace caracole {

class ShapingTest : public QObject {
    Q_OBJECT

    static int stepsOf(testing::Rig& rig) { return rig.workspace.document().history().count(); }
    static QString messageOf(testing::Rig& rig) { return rig.window.statusBar()->currentMessage(); }
    static Selection& selectionOf(testing::Rig& rig) { return rig.workspace.editor().selection(); }

    /// An L of 3 rows and 2 columns, with a margin.
    static QImage pictureOfAnL(const QColor& figure, const QColor& ground) {
        QImage picture(64, 80, QImage::Format_ARGB32);
        picture.fill(ground);
        QPainter painter(&picture);
        painter.fillRect(16, 16, 16, 48, figure);
        painter.fillRect(32, 48, 16, 16, figure);
        return picture;
    }

    static std::string lettersOf(const Silhouette& silhouette, int rows) {
        return std::string(silhouette.board({.rows = rows}).value_or(Board()).letters());
    }

private slots:

    void aSelectionFloatsOverWhatItPassesAndUndoBringsItBack() {
        testing::Rig rig("swap", "...../W#.B./.....");
        rig.pressKeys("V");
        rig.drag("a2", "b2");
        rig.drag("a2", "c2");
        QCOMPARE(rig.letters(), "...../..W#./.....");
        rig.pressKeys("Up");
        QCOMPARE(rig.letters(), "..W#./...B./.....");
        QCOMPARE(stepsOf(rig), 2);
        rig.pressKeys("Ctrl+Z; Ctrl+Z");
        QCOMPARE(rig.letters(), "...../W#.B./.....");
        QCOMPARE(selectionOf(rig).area(), QRegion(0, 1, 2, 1));
    }

    void turnsAndFlipsOnlyTheSelectionWithItsSigns() {
        testing::Rig rig("tour", ".");
        const Puzzle before =
            readPuzzleFile("rows: 4\ncolumns: 4\ntype: tour\nclues: b3=5 d1=9\nend: c3").puzzle;
        rig.load(before);
        rig.pressKeys("V");
        rig.drag("b3", "c3");
        rig.pressKeys("X");
        QCOMPARE(rig.puzzle().clues, (Clues{{{1, 2}, 5}, {{3, 3}, 9}}));
        QVERIFY(rig.puzzle().marks.contains({1, 1}));
        rig.pressKeys("X; Ctrl+R");
        QCOMPARE(selectionOf(rig).area().boundingRect().size(), QSize(1, 2));
        rig.pressKeys("Ctrl+R; Ctrl+R; Ctrl+R");
        QVERIFY(rig.puzzle() == before);
        rig.pressKeys("Esc; X");
        QVERIFY(rig.puzzle().clues.contains({3, 0}));
    }

    void anIslandMovesWithItsGoalAndLeavesHoles() {
        testing::Rig rig("swap", "W.##B");
        rig.workspace.document().edit(
            "Goal", [](Puzzle& puzzle) { puzzle.goal = testing::boardOf(".W##B"); });
        rig.pressKeys("Shift+V; Return; Space; Shift+Down; Left");
        QCOMPARE(rig.letters(), "####B/W.###");
        QCOMPARE(rig.puzzle().goal.value().letters(), "####B.W###");
        rig.pressKeys("Ctrl+X");
        QCOMPARE(rig.letters(), "####B");
        QVERIFY(selectionOf(rig).isEmpty());
    }

    void pastedMenKeepTheirMeaningOrAreLeftOut() {
        testing::Rig rig("solitaire", "RB/..");
        rig.pressKeys("Ctrl+A; Ctrl+C");
        rig.load(testing::makePuzzle("swap", Board(1, 2)));
        rig.pressKeys("Ctrl+V");
        QCOMPARE(rig.puzzle().board.rows(), 2);
        const Man bishop = menOf(rig.puzzle())[rig.puzzle().board.at({0, 1})];
        QVERIFY(bishop.is(Piece::Kind::Bishop) && bishop.side == Side::White);
        QCOMPARE(stepsOf(rig), 1);

        rig.load(testing::makePuzzle("loop", testing::boardOf("##/##")));
        rig.pressKeys("Ctrl+V");
        QCOMPARE(rig.letters(), "../..");
        QVERIFY(messageOf(rig).contains("Left out"));
    }

    void aPasteKeepsTheLimitsAndADamagedOneChangesNothing() {
        testing::Rig rig("swap", ".");
        Board camp(20, 20);
        for (int index = 0; index < 200; ++index) {
            camp.set(camp.square(index), 'W');
        }
        rig.load(testing::makePuzzle("swap", camp));
        selectionOf(rig).paste(Clip::of(rig.puzzle(), QRect(0, 0, 20, 10)), {19, 10});
        QCOMPARE(rig.puzzle().board.count("W"), 256);
        QVERIFY(messageOf(rig).contains("256"));

        auto* data = new QMimeData;
        data->setData("application/x-caracole-selection", "..\ntype: nothing");
        QApplication::clipboard()->setMimeData(data);
        rig.pressKeys("Ctrl+V");
        QVERIFY(rig.shows("cannot be read"));
        QCOMPARE(stepsOf(rig), 1);
        QApplication::clipboard()->clear();
    }

    void symmetryMirrorsHolesAndGivesASwapsManTheOtherColour() {
        testing::Rig rig("swap", "..../..../..../....");
        rig.pressKeys("1; Shift+X");
        rig.click("a4");
        QCOMPARE(rig.letters(), "W..B/..../..../....");
        rig.drag("a4", "b3");
        QCOMPARE(rig.letters(), "..../.WB./..../....");
        rig.pressKeys("4; Shift+Q");
        rig.click("b4");
        QCOMPARE(rig.letters(), ".#../.WB#/#.../..#.");
        rig.pressKeys("Shift+H");
        rig.workspace.editor().pickMan(Side::Black, Piece(Piece::Kind::Rook));
        rig.click("a4");
        QCOMPARE(rig.letters(), "r#../.WB#/#.../..#R");
        QCOMPARE(stepsOf(rig), 4);
    }

    void theBoardGrowsUnderAStillView() {
        testing::Rig rig("swap", "W./..");
        rig.pressKeys("0");
        const Geometry before = rig.board->boardGeometry();
        const QPoint outside = before.centreOf({0, -1}).toPoint();
        QTest::mousePress(rig.board, Qt::LeftButton, {}, rig.centreOf("a2"));
        rig.movePointer(outside, Qt::LeftButton);
        QCOMPARE(rig.letters(), ".W./#..");
        QCOMPARE(rig.board->boardGeometry().rectOf(Square{0, 1}), before.rectOf(Square{0, 0}));
        QTest::mouseRelease(rig.board, Qt::LeftButton, {}, outside);
        QCOMPARE(rig.letters(), ".W./#..");
        rig.pressKeys("Ctrl+Z; 1; Shift+Y; Return; Shift+Down; Up");
        QCOMPARE(rig.letters(), "B./B./W./W.");
        QCOMPARE(stepsOf(rig), 1);
    }

    void aStrayClickOrAFullGrownBoardIsToldWhyNot() {
        testing::Rig rig("loop", "..");
        Editor& editor = rig.workspace.editor();
        editor.setBrush(squareBrush);
        editor.press({0, 4}, false);
        editor.release();
        QVERIFY(stepsOf(rig) == 0 && messageOf(rig).contains("next to it"));
        editor.press({0, 0}, false);
        editor.drag({0, -1500});
        editor.release();
        QCOMPARE(rig.puzzle().board.columns(), Board::largestSide);
        QVERIFY(messageOf(rig).contains("1000"));
        rig.pressKeys("Ctrl+A; Left");
        QCOMPARE(stepsOf(rig), 1);
    }

    void invertsTheHolesOfTheBoardOrOfTheSelection() {
        testing::Rig rig("swap", "W#.#");
        rig.pressKeys("Ctrl+I");
        QCOMPARE(rig.letters(), "#.#.");
        rig.pressKeys("V; Return; Shift+Right; Ctrl+I");
        QCOMPARE(rig.letters(), ".##.");
    }

    void findsTheFigureOnAnyGroundAndTheRightWayUp() {
        for (const auto& [figure, ground] : {std::pair<QColor, QColor>{Qt::black, Qt::white},
                                             {Qt::yellow, Qt::darkBlue},
                                             {Qt::white, Qt::transparent},
                                             {Qt::black, Qt::transparent}}) {
            QCOMPARE(lettersOf(Silhouette(pictureOfAnL(figure, ground)), 3), ".#.#..");
        }
        QBuffer photo;
        QImageWriter(&photo, "jpeg").write(pictureOfAnL(Qt::black, Qt::white));
        const QByteArray turnedRight = QByteArray::fromHex(
            "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
        QCOMPARE(lettersOf(Silhouette::ofData(QByteArray(photo.data()).insert(2, turnedRight)), 2),
                 "....##");
    }

    void refusesPicturesThatAreHugeDamagedOrBlank() {
        QVERIFY(Silhouette::ofData("P5\n30000 30000\n255\n").failure().contains("million"));
        QVERIFY(Silhouette::ofData("P2\n2 1\n255\n7 7\n").failure().contains("one colour"));
        const QTemporaryDir folder;
        QFile damaged(folder.filePath("damaged.png"));
        QVERIFY(damaged.open(QIODevice::WriteOnly) && damaged.write("..\n..\n") > 0);
        damaged.close();
        testing::Rig rig("loop", "#.");
        rig.expectQuestion(QMessageBox::Ok);
        rig.drop(damaged.fileName());
        QVERIFY(rig.hasSeenEveryDialog());
        QCOMPARE(rig.letters(), "#.");
    }

    void aPositionThatBeginsLikeAPictureStillOpens() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.fen"), "P2R/4/1N2/3B w - - 0 1\n");
        testing::Rig rig("tour", "../..");
        rig.expectDialog([](QDialog& preview) { preview.accept(); });
        rig.open(folder.filePath("a.fen"));
        QCOMPARE(rig.puzzle().board.rows(), 4);
    }

    void aPastedPictureOrTypedLettersReplaceTheBoardInOneStep() {
        testing::Rig rig("swap", "WB");
        QApplication::clipboard()->setImage(pictureOfAnL(Qt::black, Qt::white));
        rig.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("shapeRows")->setValue(3);
            dialog.accept();
        });
        rig.pressKeys("Ctrl+V");
        rig.waitForReading();
        QCOMPARE(rig.letters(), ".#/.#/..");
        rig.expectDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("shapeLetters")->setText("O");
            dialog.accept();
        });
        rig.trigger("shapeFromLetters");
        const Board& ring = rig.puzzle().board;
        QVERIFY(ring.rows() == 12 && ring.exists({6, 1}) && !ring.exists({6, ring.columns() / 2}));
        rig.trigger("undo");
        rig.trigger("undo");
        QCOMPARE(rig.letters(), "WB");
    }

    void allOfItIsLockedWhilePlayingOrPresenting() {
        for (const char* lock : {"playMode", "present"}) {
            testing::Rig rig("swap", "W../.../..B");
            rig.pressKeys("Ctrl+A; Ctrl+C");
            rig.trigger(lock);
            QVERIFY(selectionOf(rig).isEmpty());
            for (const char* command : {"selectAll", "cut", "invertHoles", "shapeFromLetters",
                                        "selectTool", "halfTurnSymmetry"}) {
                QVERIFY2(!rig.find<QAction>(command)->isEnabled(), command);
            }
            rig.trigger("paste");
            QVERIFY(stepsOf(rig) == 0 && selectionOf(rig).isEmpty());
        }
        QApplication::clipboard()->clear();
    }
};

CARACOLE_SUITE(ShapingTest)

} // namespace caracole

#include "shaping_test.moc"
