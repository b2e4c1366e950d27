#include "app/common/wording.h"
#include "app/render/scene_painter.h"
#include "app/render/trail.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QImage>
#include <QLabel>
#include <QPainter>

#include <algorithm>
#include <numeric>

namespace caracole {

/// The last square, clues, uncrossed tours and the rook's open path, in the window.
class RouteRulesTest : public QObject {
    Q_OBJECT

    static Puzzle puzzleOf(const std::string& keys, int rows = 3, int columns = 3) {
        return readPuzzleFile("type: " + keys + "\nrows: " + std::to_string(rows) +
                              "\ncolumns: " + std::to_string(columns))
            .puzzle;
    }

    /// "a3=1 b2=5 >c1", from the top row down.
    static QString signsOf(const testing::Rig& rig) {
        const Puzzle& puzzle = rig.puzzle();
        std::string text;
        for (const auto& [square, number] : puzzle.clues) {
            text += ' ' + puzzle.board.name(square) + '=' + std::to_string(number);
        }
        for (const auto& [square, symbol] : puzzle.marks) {
            text += " >" + puzzle.board.name(square);
        }
        return QString::fromStdString(text).trimmed();
    }

    static bool comesToShow(testing::Rig& rig, const char* label, const QString& text) {
        return testing::Rig::waitFor([&] { return rig.textOf(label).startsWith(text); });
    }

    static Geometry geometryOf(const Scene& scene) {
        return {QRectF(0, 0, 400, 400), {}, 100, scene.board->rows(), scene.board->columns()};
    }

    static QImage pictureOf(const Scene& scene) {
        QImage image(400, 400, QImage::Format_RGB32);
        QPainter painter(&image);
        paintScene(painter, scene, geometryOf(scene), BoardTheme::paper());
        return image;
    }

    static QList<int> trailNumbersOf(const Scene& scene) {
        QImage image(1, 1, QImage::Format_RGB32);
        QPainter painter(&image);
        std::vector<int> moves(scene.trail.made);
        std::iota(moves.begin(), moves.end(), 0);
        QList<int> numbers;
        for (const TrailNumber& tag :
             placeTrailNumbers({painter, scene, geometryOf(scene), BoardTheme::paper()}, moves)) {
            numbers.append(tag.number);
        }
        std::ranges::sort(numbers);
        return numbers;
    }

private slots:
    void theLastSquareIsPaintedMovedAndErased() {
        testing::Rig rig;
        rig.load(puzzleOf("tour"));
        QCOMPARE(rig.workspace.editor().brush(), letter::hole);
        rig.pressKeys("4");
        rig.clickAll("a1 c1");
        QCOMPARE(signsOf(rig), ">c1");
        QCOMPARE(rig.board->describe({2, 2}), "c1: Empty · Last square");
        rig.pressKeys("1");
        rig.drag("c1", "c3");
        QCOMPARE(signsOf(rig), ">c3");
        QCOMPARE(rig.letters(), ".../.../...");
        rig.pressKeys("3");
        rig.click("c3");
        QCOMPARE(signsOf(rig), "");
    }

    void aClosedRouteOffersNoLastSquareUnlessItHasOne() {
        testing::Rig rig;
        const Editor& editor = rig.workspace.editor();
        rig.load(puzzleOf("tour\nclosed: yes\nend: a1"));
        rig.pressKeys("4");
        QCOMPARE(editor.brush(), '>');
        rig.click("a1", Qt::RightButton);
        QCOMPARE(editor.brush(), letter::hole);
        rig.pressKeys("4");
        QCOMPARE(editor.brush(), letter::hole);
        rig.pressKeys("5");
        QCOMPARE(editor.brush(), clueBrush);
    }

    void eachTypeBeginsAsOpenOrClosedAsItsNameSays() {
        testing::Rig rig;
        rig.load(puzzleOf("tour\nend: a1\nclues: b2=3\nuncrossed: yes"));
        rig.choose("type", "loop");
        QVERIFY(rig.puzzle() == puzzleOf("loop"));
        rig.choose("type", "tour");
        QVERIFY(rig.puzzle() == puzzleOf("tour"));
    }

    void eachTypedClueIsOneUndoStep() {
        testing::Rig rig;
        rig.load(puzzleOf("tour"));
        rig.pressKeys("5");
        rig.click("a3");
        QCOMPARE(signsOf(rig), "a3=1");
        rig.pressKeys("1; 2; 3; Backspace");
        rig.click("b2");
        rig.pressKeys("7; Right; 0; 4; 0");
        QCOMPARE(signsOf(rig), "a3=12 b2=7 c2=40");
        QCOMPARE(rig.board->describe({1, 2}), "c2: Clue 40");
        QCOMPARE(rig.workspace.document().history().count(), 3);
        rig.pressKeys("Ctrl+Z; 9");
        QCOMPARE(signsOf(rig), "a3=12 b2=7 c2=9");
        rig.pressKeys("Return; 8; Left; Backspace");
        QCOMPARE(signsOf(rig), "a3=12 c2=8");
        rig.pressKeys("Ctrl+Z; Ctrl+Z");
        QCOMPARE(signsOf(rig), "a3=12 b2=7 c2=9");
        rig.click("a3");
        rig.pressKeys("1; 0; 0; 0; 0; 0; 0; 0; Esc; 2");
        QCOMPARE(signsOf(rig), "a3=1000000 b2=7 c2=9");
        QCOMPARE(rig.workspace.editor().brush(), letter::hole);
    }

    void aDragCountsOnByThePiecesMoves() {
        testing::Rig rig;
        rig.load(puzzleOf("tour\npiece: wazir\nclues: a3=4"));
        rig.pressKeys("5");
        rig.drag("a3", "c3");
        rig.drag("a1", "b2");
        QCOMPARE(signsOf(rig), "a3=4 b3=5 c3=6 a1=1");
        rig.pressKeys("Ctrl+Z; Ctrl+Z");
        QCOMPARE(signsOf(rig), "a3=4");
    }

    void signsFollowEveryEdit() {
        testing::Rig rig;
        const Puzzle puzzle = puzzleOf("tour\nclues: a3=4 b1=2\nend: c1");
        rig.load(puzzle);
        rig.trigger("rotateRight");
        QCOMPARE(signsOf(rig), "c3=4 a2=2 >a1");
        rig.trigger("mirrorLeftToRight");
        rig.enter("rows", 2);
        QCOMPARE(signsOf(rig), "c2=2 >c1");
        rig.trigger("fillTool");
        rig.click("a1");
        QCOMPARE(rig.letters(), "##./##.");
        rig.click("c2");
        QCOMPARE(signsOf(rig), ">c1");
        rig.trigger("clearPieces");
        QCOMPARE(signsOf(rig), "");
        rig.workspace.document().history().setIndex(0);
        QVERIFY(rig.puzzle() == puzzle);
    }

    void aNumberTwiceMarksBothSquares() {
        testing::Rig rig;
        rig.load(puzzleOf("tour\nclues: a3=4 b1=4"));
        QCOMPARE(rig.workspace.scene().highlights.size(), 2U);
    }

    void theTaskAmongCluesSaysWhatToDo() {
        QCOMPARE(taskText(puzzleOf("tour\npiece: wazir\nclues: a3=1 c1=9")),
                 "Fill in the numbers from 1 to 9, so that each is one move from the one before. "
                 "A move is one square up, down or sideways.");
        QVERIFY(taskText(puzzleOf("tour\npiece: king\nclues: b2=4"))
                    .endsWith("at its number. A move is one square in any direction."));
    }

    void editModeShowsTheNumbersBetweenClues() {
        testing::Rig rig;
        rig.load(puzzleOf("tour\npiece: wazir\nclues: a3=1 a2=6 c1=9"));
        QVERIFY(testing::Rig::waitFor([&] { return rig.workspace.scene().trail.made == 8; }));
        QVERIFY(rig.workspace.scene().trail.isQuiet);
        QCOMPARE(trailNumbersOf(rig.workspace.scene()), QList({2, 3, 4, 5, 7, 8}));
    }

    void playBeginsOnTheClue1AndFillsInTheRest() {
        testing::Rig rig;
        rig.load(puzzleOf("tour\npiece: wazir\nclues: a3=1 a2=6 c1=9"));
        rig.workspace.setTrailStyle({.hasNumbers = false});
        rig.trigger("playMode");
        QVERIFY(comesToShow(rig, "remark", "Make your first move"));
        QVERIFY(!rig.workspace.player().canUndo());
        rig.click("a2");
        QCOMPARE(rig.textOf("advice"), "a2 must be number 6, but the next number is 2.");
        QVERIFY(
            testing::Rig::waitFor([&] { return rig.workspace.player().nextHint().has_value(); }));
        rig.pressKeys("H");
        QCOMPARE(rig.textOf("advice"), "Head for number 6 on a2.");
        rig.clickAll("b3 c3 c2 b2 a2 a1 b1 c1");
        QVERIFY(comesToShow(rig, "remarkDetails", "Every square has its number."));
        rig.workspace.player().playback().jumpTo(8);
        const Scene scene = rig.workspace.scene();
        QVERIFY(scene.trail.style.hasNumbers && !scene.showsManOn({2, 2}));
        QCOMPARE(trailNumbersOf(scene), QList({2, 3, 4, 5, 7, 8}));
        QCOMPARE(rig.board->describe({0, 1}), "b3: Empty, visited as number 2");
    }

    void aDeadEndNamesWhatIsUnmet() {
        testing::Rig rig;
        rig.load(puzzleOf("tour\npiece: wazir\nclues: a3=1 c1=9"));
        rig.trigger("playMode");
        rig.clickAll("b3 b2 b1 a1 a2");
        QVERIFY(
            comesToShow(rig, "remarkDetails",
                        "There is no move left to make, and number 9 on c1 has not been reached."));
        rig.pressKeys("Ctrl+Home");
        rig.load(puzzleOf("loop\nclosed: no\nend: c1"));
        rig.clickAll("b3 b2 a2 a3");
        QVERIFY(comesToShow(rig, "remarkDetails",
                            "There is no move left to make, and the route must end on c1."));
    }

    void theFlagShowsUnderThePieceAndTheTrail() {
        Puzzle puzzle = puzzleOf("tour\nend: c2");
        const Solution jump = Solution::along(std::vector<Square>{{0, 0}, {1, 2}});
        puzzle.board.set({1, 2}, menOf(puzzle).firstMover().symbol);
        Scene scene = sceneOf(puzzle);
        scene.trail = {.solution = &jump, .made = 1};
        const QRect corner(200, 100, 25, 25);
        const QImage flagged = pictureOf(scene).copy(corner);
        puzzle.marks.clear();
        QVERIFY(flagged != pictureOf(scene).copy(corner));
    }

    void anUncrossedTourIsOneBareLine() {
        const Puzzle puzzle = puzzleOf("tour\nuncrossed: yes");
        const Solution route = Solution::along(std::vector<Square>{{0, 0}, {1, 2}, {2, 0}});
        Scene scene = sceneOf(puzzle);
        scene.trail = {.solution = &route, .made = 2, .isOverview = true};
        QVERIFY(trailNumbersOf(scene).isEmpty());
        const QImage picture = pictureOf(scene);
        const QColor line = picture.pixelColor(150, 100);
        QVERIFY(line.red() < 64);
        QCOMPARE(picture.pixelColor(249, 150), line);
        QCOMPARE(picture.pixelColor(50, 50), BoardTheme::paper().onTrail);
    }

    void thePreviewOfPastedCluesAsksForThePiece() {
        testing::Rig rig;
        rig.expectDialog([](QDialog& dialog) {
            QVERIFY(dialog.findChild<QLabel*>("advice")->text().contains("Check the piece"));
            auto* piece = dialog.findChild<QComboBox*>("importPiece");
            QVERIFY(piece->isVisible());
            piece->setCurrentIndex(piece->findData("king"));
            emit piece->activated(piece->currentIndex());
            dialog.accept();
        });
        rig.paste("1 . .\n. 5 .\n. . 9");
        QVERIFY(rig.puzzle() == puzzleOf("tour\npiece: king\nclues: a3=1 b2=5 c1=9"));
    }
};

CARACOLE_SUITE(RouteRulesTest)

} // namespace caracole

#include "route_rules_test.moc"
