#include "app/render/scene_painter.h"
#include "app/render/trail.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QPainter>
#include <QTableView>

#include <numeric>

namespace caracole {

class TrailTest : public QObject {
    Q_OBJECT

    static Geometry geometryOf(const Scene& scene) {
        return Geometry::fit(*scene.board, {0, 0, 400, 400}, 0, 1);
    }

    static QImage pictureOf(const Scene& scene) {
        QImage image(400, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintScene(painter, scene, geometryOf(scene), BoardTheme::paper());
        return image;
    }

    static bool hasColour(const QImage& image, const QColor& colour) {
        const std::span pixels(reinterpret_cast<const QRgb*>(image.bits()),
                               image.sizeInBytes() / sizeof(QRgb));
        return std::ranges::find(pixels, colour.rgb()) != pixels.end();
    }

    /// A knight goes out and back, and then five moves are made elsewhere.
    static Solution toAndFro() {
        const Square a{0, 0};
        const Square b{1, 2};
        const Square c{3, 0};
        const Square d{2, 2};
        return {{}, {{a, b}, {b, a}, {c, d}, {d, c}, {c, d}, {d, c}, {c, d}}};
    }

private slots:
    void oppositeArrowsTakeLanesOfTheirOwn() {
        const Puzzle puzzle = testing::makePuzzle("swap", testing::boardOf("B../.../.../W.."));
        Solution moves = toAndFro();
        moves.moves.resize(3);
        Scene scene = sceneOf(puzzle);
        scene.trail = {.solution = &moves, .made = 1};
        const Geometry geometry = geometryOf(scene);
        const QLineF out = laneOf(scene, geometry, 0);
        QVERIFY(QLineF(out.center(), laneOf(scene, geometry, 1).center()).length() > 12);
        QCOMPARE(laneOf(scene, geometry, 2).p1(), geometry.centreOf({3, 0}));
        scene.trail.made = 3;
        QCOMPARE(laneOf(scene, geometry, 0), out);
    }

    void oldMovesOfSeveralPiecesLeaveTheBoard() {
        const Puzzle puzzle = testing::makePuzzle("swap", testing::boardOf("B../.../.../W.."));
        const Solution moves = toAndFro();
        Scene scene = sceneOf(puzzle);
        const auto showsBlacksMoves = [&](int made) {
            scene.trail = {.solution = &moves, .made = made};
            return hasColour(pictureOf(scene), BoardTheme::paper().otherTrail);
        };
        QVERIFY(showsBlacksMoves(4));
        QVERIFY(!showsBlacksMoves(6));
    }

    void aRowLightsItsPiecesJourney() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        const Playback& playback = rig.workspace.playback();
        auto* list = rig.find<QTableView>("moveList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(2, 2)).center());
        QVERIFY(rig.workspace.mode() == Mode::Watch && playback.step() == 0);
        const std::vector<int> journey = playback.journey();
        QVERIFY(std::ranges::count(journey, 1) == 1);
        const std::vector<Move>& moves = playback.timeline()->solution().moves;
        const Board& start = rig.puzzle().board;
        QCOMPARE(rig.workspace.scene().goal->at(moves[journey.back()].to),
                 start.at(moves[journey.front()].from));

        rig.pressKeys("End");
        QVERIFY(std::ranges::equal(rig.workspace.scene().trail.journey, journey));
        rig.pressKeys("J");
        QVERIFY(playback.journey().empty());
        rig.pressKeys("J");
        QCOMPARE(playback.journey().back(), 15);
        rig.trigger("editMode");
        QVERIFY(rig.workspace.mode() == Mode::Edit && playback.journey().empty());
    }

    void aTourIsArrowsALineOrNumbers() {
        testing::Rig rig;
        QVERIFY(!rig.find<QAction>("tourLine")->isEnabled());
        rig.load(testing::makePuzzle("tour", Board(5, 5)));
        QVERIFY(rig.waitForVerdict());
        rig.pressKeys("End; Shift+L");
        QVERIFY(isPlainLine(rig.workspace.scene()));
        rig.pressKeys("Shift+N");
        const Scene scene = rig.workspace.scene();
        std::vector<int> moves(scene.trail.made);
        std::iota(moves.begin(), moves.end(), 0);
        QPainter unused;
        QCOMPARE(placeTrailNumbers({unused, scene, geometryOf(scene), BoardTheme::paper()}, moves)
                     .size(),
                 25U);
        QCOMPARE(rig.settings.get(setting::tourLook), static_cast<int>(TourLook::Numbers));
        rig.expectDialog([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QComboBox*>("tourLook")->currentText(), "Numbers alone");
            dialog.reject();
        });
        rig.trigger("exportFile");
        QVERIFY(testing::Rig::waitFor([&] { return rig.hasSeenEveryDialog(); }));
    }

    void onlyAFaultIsMarkedInRed() {
        testing::Rig rig;
        const BoardTheme theme = BoardTheme::paper();
        QVERIFY(rig.shows("which piece must end there"));
        rig.load(testing::makePuzzle("capture", testing::boardOf(".../.P./k..")));
        QVERIFY(rig.waitForVerdict() && !rig.shows("which piece must end there"));
        const QImage proof = pictureOf(rig.workspace.scene());
        QVERIFY(hasColour(proof, theme.reason) && !hasColour(proof, theme.mark));
        rig.load(testing::makePuzzle("capture", testing::boardOf("k../.P./k..")));
        const QImage problem = pictureOf(rig.workspace.scene());
        QVERIFY(hasColour(problem, theme.mark) && !hasColour(problem, theme.reason));
    }

    void theRightButtonDrawsUntilAClickOrAMove() {
        testing::Rig rig;
        QVERIFY(rig.waitForVerdict());
        const std::vector<Doodle>& doodles = rig.board->sketch().doodles();
        rig.pressKeys("Right");
        rig.click("b2", Qt::RightButton);
        rig.drag("a1", "b3", Qt::RightButton);
        QVERIFY(doodles == std::vector<Doodle>({{{2, 1}, {2, 1}}, {{3, 0}, {1, 1}}}));
        rig.drag("a1", "b3", Qt::RightButton);
        QTest::mouseClick(rig.board, Qt::RightButton, Qt::ShiftModifier, rig.centreOf("b2"));
        QVERIFY(doodles == std::vector<Doodle>({{{2, 1}, {2, 1}, Doodle::Pen::Red}}));
        rig.click("a2");
        QVERIFY(doodles.empty() && rig.workspace.mode() == Mode::Watch);
        rig.click("b2", Qt::RightButton);
        rig.pressKeys("Right");
        QVERIFY(doodles.empty());

        rig.trigger("playMode");
        rig.pressKeys("Up; C; Up; Up; Right; C");
        QVERIFY(doodles == std::vector<Doodle>({{{3, 0}, {1, 1}}}));
        rig.clickAll("a1 b3");
        QVERIFY(doodles.empty());

        rig.trigger("editMode");
        rig.click("a1", Qt::RightButton);
        QVERIFY(doodles.empty());
        QCOMPARE(rig.letters(), "BBB/.../.../.WW");
    }
};

CARACOLE_SUITE(TrailTest)

} // namespace caracole

#include "trail_test.moc"
