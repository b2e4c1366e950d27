#include "app/graph/graph_painter.h"

#include "app/render/figures.h"
#include "app/render/illustration_painter.h"
#include "app/render/move_paths.h"
#include "app/render/rule_marks.h"
#include "app/render/signs.h"
#include "app/render/surface.h"
#include "app/render/trail.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

namespace caracole {
namespace {

constexpr QColor nameInk(0x1a, 0x16, 0x13);
constexpr double smallestNameHeight = 6.5;
/// Text is scaled from one size, so that it grows smoothly during the morph.
constexpr int nameFontSize = 32;

/// A scene on a graph, and where and how it is drawn.
struct GraphCanvas {
    QPainter& painter;
    const Scene& scene;
    const SquareGraph& graph;
    const GraphGeometry& geometry;
    const BoardTheme& theme;
    std::optional<int> pointedNode;

    QPointF centreOf(Square square) const { return geometry.centres[graph.nodeOf(square).value()]; }
    /// The theme's colours are made for squares. This makes one show on a dark background too.
    QColor onBackground(const QColor& colour) const {
        if (theme.background.lightnessF() > 0.5) {
            return colour;
        }
        return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF() * 0.75F, 0.62F);
    }
    double lineWidth() const {
        // Grows more slowly than the nodes, so that it shows between small ones.
        return std::min(geometry.nodeSize * 0.08, 0.6 + geometry.nodeSize * 0.032);
    }
};

void paintEdge(QPainter& painter, const QLineF& line, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
}

/// Between the nodes, and where there is room past the middle, at which edges often cross.
void paintArrowhead(const GraphCanvas& canvas, const QLineF& line, const QColor& colour) {
    const double size =
        std::min(canvas.lineWidth() * 3.2, (line.length() - canvas.geometry.nodeSize) * 0.36);
    if (size < 2.5) {
        return;
    }
    const QPointF ahead = (line.p2() - line.p1()) * (size / line.length());
    const QPointF aside(-ahead.y(), ahead.x());
    const QPointF middle =
        line.pointAt(line.length() > 2.1 * canvas.geometry.nodeSize ? 0.63 : 0.5);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(colour);
    canvas.painter.drawPolygon(QPolygonF({middle + ahead * 1.2, middle - ahead + aside,
                                          middle - ahead * 0.6, middle - ahead - aside}));
}

/// The moves that show: of those along one edge, the latest.
std::vector<int> latestOnEachEdge(const Trail& trail) {
    if (!trail.journey.empty()) {
        return {trail.journey.begin(), trail.journey.end()};
    }
    std::map<std::pair<Square, Square>, int> latest;
    const int begun = trail.made + static_cast<int>(trail.progress > 0);
    for (int index = trail.firstShown; index < begun; ++index) {
        const Move move = trail.solution->moves[index];
        latest[std::minmax(move.from, move.to)] = index;
    }
    std::vector<int> moves;
    moves.reserve(latest.size());
    for (const auto& [edge, index] : latest) {
        moves.push_back(index);
    }
    std::sort(moves.begin(), moves.end());
    return moves;
}

void paintGraphEdges(const GraphCanvas& canvas) {
    // The more edges there are to a node, the fainter each is.
    const double density = static_cast<double>(canvas.graph.edges.size()) / canvas.graph.size();
    const double strength = std::clamp(1.1 / density, 0.3, 0.75) * (canvas.pointedNode ? 0.6 : 1);
    const QColor colour = blended(canvas.theme.background, canvas.theme.coordinates, strength);
    const double width = canvas.lineWidth() * (density > 2 ? 0.7 : 1);
    for (const auto [first, second] : canvas.graph.edges) {
        paintEdge(canvas.painter, {canvas.geometry.centres[first], canvas.geometry.centres[second]},
                  colour, width);
    }
}

void paintGraphTrail(const GraphCanvas& canvas) {
    const Trail& trail = canvas.scene.trail;
    // All the moves of several pieces at once would cover nearly every edge, and tell nothing.
    if (trail.solution == nullptr || !trail.style.hasLines ||
        ((trail.isQuiet || trail.isOverview) && !canvas.scene.traits.hasOneWalker)) {
        return;
    }
    const std::vector<int> moves = latestOnEachEdge(trail);
    const std::vector<QColor> colours = trailColours(canvas.scene, canvas.theme, moves);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Move move = trail.solution->moves[moves[index]];
        if (!canvas.graph.joins(move.from, move.to)) {
            continue; // the graph is another piece's
        }
        const QLineF line(canvas.centreOf(move.from), canvas.centreOf(move.to));
        const double strength = std::min(1.0, 0.2 + trailStrength(canvas.scene, moves[index]));
        const QColor colour =
            blended(canvas.theme.background, canvas.onBackground(colours[index]), strength);
        paintEdge(canvas.painter, line, colour, canvas.lineWidth() * 1.9);
        paintArrowhead(canvas, line, colour);
    }
}

void paintPointedEdges(const GraphCanvas& canvas) {
    if (!canvas.pointedNode) {
        return;
    }
    const std::vector<QPointF>& centres = canvas.geometry.centres;
    for (const int neighbour : canvas.graph.neighboursOf(*canvas.pointedNode)) {
        paintEdge(canvas.painter, {centres[*canvas.pointedNode], centres[neighbour]},
                  canvas.onBackground(canvas.theme.trail), canvas.lineWidth() * 1.9);
    }
}

QRectF grown(const QRectF& rect, double share) {
    const double by = rect.width() * share;
    return rect.adjusted(-by, -by, by, by);
}

/// A tile that rounds into a disc as the graph unfolds.
void paintNodeShape(const GraphCanvas& canvas, const QRectF& rect, const QPen& pen,
                    const QBrush& brush) {
    const double radius = rect.width() * std::lerp(0.12, 0.5, canvas.geometry.morph);
    canvas.painter.setPen(pen);
    canvas.painter.setBrush(brush);
    canvas.painter.drawRoundedRect(rect, radius, radius);
}

std::optional<Move> latestMove(const Trail& trail) {
    const int latest = trail.latest();
    return latest >= 0 && !trail.isQuiet && !trail.isOverview
               ? std::optional(trail.solution->moves[latest])
               : std::nullopt;
}

QColor colourOfNode(const GraphCanvas& canvas, Square square) {
    const BoardTheme& theme = canvas.theme;
    const QColor plain = canvas.scene.board->isDark(square) ? theme.darkSquare : theme.lightSquare;
    const std::optional<Move> latest = latestMove(canvas.scene.trail);
    if (!latest || (square != latest->from && square != latest->to)) {
        return plain;
    }
    return blended(plain, theme.lastMove,
                   theme.lastMove.alphaF() * (square == latest->to ? 1 : 0.6));
}

void paintNode(const GraphCanvas& canvas, int node) {
    const QRectF rect = canvas.geometry.rectOf(node);
    const BoardTheme& theme = canvas.theme;
    if (!theme.isFlat) {
        paintNodeShape(canvas, rect.translated(0, rect.height() * 0.05), Qt::NoPen,
                       blended(theme.background, theme.shadow, theme.shadow.alphaF()));
    }
    paintNodeShape(canvas, rect, QPen(theme.edge, std::max(rect.width() * 0.025, 0.7)),
                   colourOfNode(canvas, canvas.graph.squares[node]));
}

void paintRings(const GraphCanvas& canvas) {
    const double width = canvas.lineWidth() * 1.4;
    const auto paintRing = [&](int node, const QPen& pen) {
        paintNodeShape(canvas, grown(canvas.geometry.rectOf(node), 0.09), pen, Qt::NoBrush);
    };
    // Dotted or dashed, so that more than its colour tells it from the pointer's ring.
    const bool isReason = canvas.scene.highlightsReason;
    QPen markPen(canvas.onBackground(isReason ? canvas.theme.reason : canvas.theme.mark), width,
                 Qt::SolidLine, isReason ? Qt::RoundCap : Qt::FlatCap);
    markPen.setDashPattern(isReason ? QList{0.01, 1.8} : QList{3.0, 1.2});
    for (const Square square : canvas.scene.highlights) {
        if (const std::optional<int> node = canvas.graph.nodeOf(square)) {
            paintRing(*node, markPen);
        }
    }
    if (canvas.pointedNode) {
        const QColor colour = canvas.onBackground(canvas.theme.trail);
        paintRing(*canvas.pointedNode, QPen(colour, width * 1.3));
        for (const int neighbour : canvas.graph.neighboursOf(*canvas.pointedNode)) {
            paintNodeShape(canvas, canvas.geometry.rectOf(neighbour), QPen(colour, width),
                           Qt::NoBrush);
        }
    }
}

/// In the middle of an empty node, and on a tag at the foot of one with a piece or a sign.
void paintName(const GraphCanvas& canvas, int node, bool isOnTag) {
    QPainter& painter = canvas.painter;
    const Square square = canvas.graph.squares[node];
    const QString name = QString::fromStdString(canvas.scene.board->name(square));
    const double width = QFontMetricsF(painter.font()).horizontalAdvance(name);
    const double size = canvas.geometry.nodeSize;
    const double share = std::clamp(11 / size, isOnTag ? 0.24 : 0.34, isOnTag ? 0.34 : 0.5);
    const double height = std::min(size * share, size * 0.8 * nameFontSize / width);
    if (height < smallestNameHeight) {
        return;
    }
    painter.save();
    painter.translate(canvas.geometry.centres[node] + QPointF(0, isOnTag ? size * 0.52 : 0));
    painter.scale(height / nameFontSize, height / nameFontSize);
    if (isOnTag) {
        const QRectF tag(-width / 2 - 9, -19, width + 18, 38);
        painter.setPen(QPen(canvas.theme.edge, 2.5));
        painter.setBrush(canvas.theme.lightSquare);
        painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    }
    painter.setPen(canvas.theme.isGrey ? Qt::black : nameInk);
    paintCentredLettering(painter, {}, name);
    painter.restore();
}

void paintPieceAt(const GraphCanvas& canvas, QPointF centre, char content) {
    const QRectF rect = grown(canvas.geometry.rectAround(centre), -0.06);
    paintMan(canvas.painter, rect.translated(0, -rect.height() * 0.06), canvas.scene.men[content],
             canvas.theme.isGrey);
}

void paintGoalOf(const GraphCanvas& canvas, int node, bool showsFigure) {
    constexpr double smallestForMarkers = 18;
    const Scene& scene = canvas.scene;
    const Man* man = scene.men.find(scene.goal->at(canvas.graph.squares[node]));
    if (man != nullptr && canvas.geometry.nodeSize >= smallestForMarkers) {
        // The marker lies near this rectangle's corner: inside the node, where a black one shows
        // in the dark theme too, or on the rim if it is a large one with a letter.
        const double inset = showsFigure || man->side == Side::Neutral ? -0.12 : 0.03;
        const QRectF rect = canvas.geometry.rectOf(node);
        canvas.painter.save(); // a marker with a letter sets its own font
        (showsFigure ? paintGoalFigure : paintGoalMarker)(
            canvas.painter,
            {rect.topLeft() + QPointF(inset, inset) * rect.width(), rect.size() * 1.4}, *man,
            canvas.theme.isGrey);
        canvas.painter.restore();
    }
}

void paintGuardedNodes(const GraphCanvas& canvas) {
    const std::vector<bool> isGuarded = guardedSquaresOf(canvas.scene);
    for (int node = 0; node < canvas.graph.size() && !isGuarded.empty(); ++node) {
        if (isGuarded[canvas.scene.board->index(canvas.graph.squares[node])]) {
            const QRectF rect = canvas.geometry.rectOf(node);
            paintNodeShape(canvas, rect, Qt::NoPen, withOpacity(canvas.theme.mark, 0.18));
            paintGuardCross(canvas.painter, rect.center() - QPointF(0, rect.height() * 0.33),
                            rect.width(), canvas.theme);
        }
    }
}

void paintContents(const GraphCanvas& canvas) {
    const Scene& scene = canvas.scene;
    const bool showsGoalFigures = scene.goal != nullptr && goalNeedsFigures(scene);
    for (int node = 0; node < canvas.graph.size(); ++node) {
        const Square square = canvas.graph.squares[node];
        const char content = scene.board->at(square);
        const bool hasPiece = scene.showsManOn(square);
        const QRectF rect = canvas.geometry.rectOf(node);
        paintSignsOf(canvas.painter, scene, square, grown(rect, -0.08), canvas.theme,
                     SignLayer::UnderMen);
        if (hasPiece) {
            canvas.painter.setOpacity(scene.trail.opacityOn(square));
            paintPieceAt(canvas, canvas.geometry.centres[node], content);
            canvas.painter.setOpacity(1);
        }
        paintSignsOf(canvas.painter, scene, square, grown(rect, 0.12), canvas.theme,
                     SignLayer::OverMen);
        paintName(canvas, node,
                  hasPiece || scene.marks->contains(square) || givenNumberOn(scene, square));
        if (scene.goal != nullptr) {
            paintGoalOf(canvas, node, showsGoalFigures);
        }
    }
    if (const std::optional<Move> moving = scene.trail.moveUnderWay()) {
        const QLineF edge(canvas.centreOf(moving->from), canvas.centreOf(moving->to));
        paintPieceAt(canvas, edge.pointAt(shareOfWay(scene)), scene.board->at(moving->from));
    }
}

IllustrationCanvas illustrationOn(const GraphCanvas& canvas) {
    const auto centreOf = [&canvas](Square square) {
        return canvas.graph.nodeOf(square) ? std::optional(canvas.centreOf(square)) : std::nullopt;
    };
    return {.painter = canvas.painter,
            .picture = *canvas.scene.illustration,
            .theme = canvas.theme,
            .centreOf = centreOf,
            .squareSize = canvas.geometry.nodeSize,
            .isTaken = [](Square /*byItsName*/) { return true; },
            .isOnGraph = true};
}

} // namespace

void paintGraph(QPainter& painter, const Scene& scene, const SquareGraph& graph,
                const GraphGeometry& geometry, const BoardTheme& theme,
                std::optional<Square> pointedAt) {
    if (graph.squares.empty() || geometry.nodeSize <= 0) {
        return;
    }
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont font = painter.font();
    font.setPixelSize(nameFontSize);
    font.setWeight(QFont::Medium);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);

    const GraphCanvas canvas{painter,  scene, graph,
                             geometry, theme, pointedAt ? graph.nodeOf(*pointedAt) : std::nullopt};
    paintGraphEdges(canvas);
    paintGraphTrail(canvas);
    paintPointedEdges(canvas);
    for (int node = 0; node < graph.size(); ++node) {
        paintNode(canvas, node);
    }
    paintGuardedNodes(canvas);
    paintRings(canvas);
    if (scene.illustration != nullptr) {
        paintPatches(illustrationOn(canvas));
    }
    paintContents(canvas);
    if (scene.illustration != nullptr) {
        paintIllustration(illustrationOn(canvas));
    }
    painter.restore();
}

} // namespace caracole
