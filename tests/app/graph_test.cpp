#include "app/graph/graph_painter.h"
#include "app/graph/untangling/drawing.h"
#include "app/graph/untangling/plane.h"
#include "app/render/scene_painter.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QPainter>

#include <algorithm>

namespace caracole {

class GraphTest : public QObject {
    Q_OBJECT

    static constexpr QRectF surface{0, 0, 600, 400};

    struct Picture {
        SquareGraph graph;
        GraphGeometry geometry;

        int crossings() const { return untangling::crossingCount(graph.edges, geometry.centres); }
        double gap(int one, int other) const {
            return untangling::lengthOf(geometry.centres[one] - geometry.centres[other]);
        }

        /// No node leaves the surface, or touches another node or an edge that is not its own.
        bool isClear() const {
            for (int node = 0; node < graph.size(); ++node) {
                const auto touches = [&](GraphEdge edge) {
                    return edge.first != node && edge.second != node &&
                           untangling::distanceToSegment(
                               geometry.centres[edge.first], geometry.centres[edge.second],
                               geometry.centres[node]) < geometry.nodeSize / 2;
                };
                if (!surface.contains(geometry.rectOf(node)) ||
                    std::any_of(graph.edges.begin(), graph.edges.end(), touches)) {
                    return false;
                }
                for (int other = 0; other < node; ++other) {
                    if (gap(node, other) < geometry.nodeSize) {
                        return false;
                    }
                }
            }
            return true;
        }
    };

    static std::optional<SquareGraph> graphOf(const Board& board, const char* piece = "knight",
                                              const char* type = "swap") {
        return SquareGraph::of(sceneOf(testing::makePuzzle(type, board, {{"piece", piece}})));
    }

    static Picture pictureOf(const SquareGraph& graph) {
        return {graph, GraphGeometry::fit(untangle(graph).value(), surface)};
    }

    /// Of the board turned and mirrored in every way that gives another graph.
    static std::vector<Picture> picturesOf(const char* rows) {
        std::vector<Picture> pictures;
        Board board = testing::boardOf(rows);
        for (int pose = 0; pose < 8; ++pose) {
            const SquareGraph graph = graphOf(board).value();
            if (std::none_of(pictures.begin(), pictures.end(),
                             [&](const Picture& seen) { return seen.graph == graph; })) {
                pictures.push_back(pictureOf(graph));
            }
            board = pose == 3 ? board.mirroredLeftToRight() : board.rotatedClockwise();
        }
        return pictures;
    }

private slots:
    void holesAndBlockersShapeTheGraph() {
        using Edges = std::vector<GraphEdge>;
        const SquareGraph line = graphOf(testing::boardOf("kP.p..#."), "rook", "capture").value();
        QCOMPARE(line.size(), 7);
        QVERIFY(line.edges == Edges({{0, 1}, {0, 2}, {1, 2}, {4, 5}}));
        const Puzzle loop = testing::makePuzzle("loop", Board(1, 3));
        QVERIFY(SquareGraph::of(sceneOf(loop))->edges == Edges({{0, 1}, {1, 2}}));
        QCOMPARE(graphOf(Board(8, 8))->edges.size(), 168);
    }

    void refusesTooManySquaresOrMoves() {
        QVERIFY(graphOf(Board(20, 20)) && !graphOf(Board(1, 401)));
        QVERIFY(graphOf(Board(8, 8), "queen") && !graphOf(Board(12, 12), "queen"));
    }

    void threeByThreeIsARingAroundItsCentre() {
        const Picture picture = picturesOf(".../.../...").front();
        const int centre = 4;
        QVERIFY(picture.crossings() == 0 && picture.isClear());
        for (const auto [first, second] : picture.graph.edges) {
            QVERIFY(std::abs(picture.gap(first, centre) / picture.gap(0, centre) - 1) < 0.02);
            QVERIFY(std::abs(picture.gap(first, second) / picture.gap(0, 5) - 1) < 0.02);
        }
    }

    void fourByThreeIsTwoRingsSideBySide() {
        const std::vector<Picture> pictures = picturesOf(".../.../.../...");
        QCOMPARE(pictures.size(), 2);
        for (const Picture& picture : pictures) {
            QVERIFY(picture.crossings() == 0 && picture.isClear());
            const auto isLeft = [&](int node) {
                return picture.geometry.centres[node].x() < surface.center().x();
            };
            // Two edges cross the middle, and on its own side each node has two: those of a ring.
            std::vector<int> edgesOnOwnSide(picture.graph.size());
            for (const auto [first, second] : picture.graph.edges) {
                const int isOnOneSide = static_cast<int>(isLeft(first) == isLeft(second));
                edgesOnOwnSide[first] += isOnOneSide;
                edgesOnOwnSide[second] += isOnOneSide;
            }
            QCOMPARE(picture.graph.edges.size(), 14);
            QCOMPARE(edgesOnOwnSide, std::vector<int>(12, 2));
        }
    }

    void tenSquaresAreALineWithOneSpur() {
        const std::vector<Picture> pictures = picturesOf(".###/..../...#/..##");
        QCOMPARE(pictures.size(), 8);
        for (const Picture& picture : pictures) {
            QVERIFY(picture.crossings() == 0 && picture.isClear());
            QMap<int, int> nodesAtHeight;
            for (const QPointF centre : picture.geometry.centres) {
                ++nodesAtHeight[qRound(centre.y())];
            }
            QList<int> counts = nodesAtHeight.values();
            std::sort(counts.begin(), counts.end());
            QCOMPARE(counts, QList<int>({1, 9}));
        }
    }

    void smallPlanarGraphsHaveNoCrossing() {
        const std::vector<const char*> pieces = {"knight", "knight", "knight", "king",
                                                 "wazir",  "camel",  "bishop"};
        Random random(1);
        const int count = testing::caseCount(6);
        int clear = 0;
        for (int drawn = 0; drawn < count;) {
            const int rows = random.between(3, 7);
            const int columns = random.between(3, 7);
            const Board board = testing::holedBoard(random, rows, columns, random.between(10, 45));
            const SquareGraph graph = graphOf(board, random.pick(pieces)).value();
            if (graph.size() >= 8 && graph.size() <= 30 &&
                std::ssize(graph.edges) >= graph.size() &&
                untangling::planarEmbedding(graph.size(), graph.edges)) {
                const Picture picture = pictureOf(graph);
                QVERIFY2(picture.crossings() == 0, board.letters().data());
                clear += static_cast<int>(picture.isClear());
                ++drawn;
            }
        }
        qInfo("%d drawn with no crossing; in %d no node touches an edge", count, clear);
        QVERIFY(clear >= count * 9 / 10);
    }

    void aLargeMazeGainsNoCrossing() {
        Random random(4);
        const SquareGraph maze = graphOf(testing::holedBoard(random, 12, 12, 20), "wazir").value();
        QCOMPARE(pictureOf(maze).crossings(), 0);
    }

    void packsComponentsAndLoneSquaresApart() {
        for (const Board& board : {Board(1, 1), Board(2, 2), Board(2, 9), Board(1, 60)}) {
            const Picture picture = pictureOf(graphOf(board).value());
            QVERIFY(picture.crossings() == 0 && picture.isClear());
        }
        const Picture longLine = pictureOf(graphOf(Board(1, 40), "king").value());
        QVERIFY(longLine.isClear() && longLine.geometry.nodeSize > 12);
        QVERIFY(pictureOf(graphOf(Board(2, 2, letter::hole)).value()).geometry.centres.empty());
    }

    void repeatsItselfAndStops() {
        const SquareGraph graph = graphOf(Board(3, 3), "rook").value();
        QVERIFY(pictureOf(graph).crossings() > 0);
        QVERIFY(pictureOf(graph).geometry.centres == pictureOf(graph).geometry.centres);
        const std::atomic<bool> stop = true;
        QVERIFY(!untangle(graph, &stop));
    }

    void aLetteredGoalLeavesOtherNamesAlone() {
        const Puzzle puzzle = testing::makePuzzle("swap", Board(1, 2));
        const GraphLayout layout = untangle(SquareGraph::of(sceneOf(puzzle)).value()).value();
        const GraphGeometry geometry = GraphGeometry::fit(layout, surface);
        const auto secondNodeWith = [&](const Board& goal) {
            Scene scene = sceneOf(puzzle);
            scene.goal = &goal;
            QImage image(surface.size().toSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintGraph(painter, scene, layout.graph, geometry, BoardTheme::light());
            return image.copy(geometry.rectOf(1).toRect());
        };
        QVERIFY(secondNodeWith(testing::boardOf(".A")) != secondNodeWith(Board(1, 2)));
        QCOMPARE(secondNodeWith(testing::boardOf("A.")), secondNodeWith(Board(1, 2)));
    }

    void theMorphBeginsAsTheBoardInItsColours() {
        const Puzzle puzzle = testing::makePuzzle("swap", Board(2, 3));
        const GraphLayout layout = untangle(SquareGraph::of(sceneOf(puzzle)).value()).value();
        const GraphGeometry geometry = GraphGeometry::fit(layout, surface, 0);
        const BoardTheme theme = BoardTheme::light();
        QImage image(surface.size().toSize(), QImage::Format_RGB32);
        QPainter painter(&image);
        paintGraph(painter, sceneOf(puzzle), layout.graph, geometry, theme);
        const double pitch = geometry.centres[1].x() - geometry.centres[0].x();
        for (int node = 0; node < layout.graph.size(); ++node) {
            const Square square = layout.graph.squares[node];
            QCOMPARE(geometry.centres[node],
                     geometry.centres[0] + QPointF(square.column, square.row) * pitch);
            const QPointF besideName =
                geometry.centres[node] + QPointF(0, geometry.nodeSize * 0.35);
            QCOMPARE(geometry.nodeAt(besideName), node);
            QCOMPARE(image.pixelColor(besideName.toPoint()),
                     puzzle.board.isDark(square) ? theme.darkSquare : theme.lightSquare);
        }
    }
};

CARACOLE_SUITE(GraphTest)

} // namespace caracole

#include "graph_test.moc"
