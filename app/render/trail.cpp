#include "app/render/trail.h"

#include "app/render/surface.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace caracole {
namespace {

std::vector<int> movesInView(const Scene& scene, const Geometry& geometry) {
    const Trail& trail = scene.trail;
    if (!trail.journey.empty()) {
        return {trail.journey.begin(), trail.journey.end()};
    }
    const int first = std::max(trail.firstShown, trail.made - trailLength(scene));
    const QRect view = geometry.visibleSquares();
    std::vector<int> moves;
    for (int index = first; index < trail.made; ++index) {
        const auto [from, to] = trail.solution->moves[index];
        if (std::max(from.row, to.row) >= view.top() &&
            std::min(from.row, to.row) <= view.bottom() &&
            std::max(from.column, to.column) >= view.left() &&
            std::min(from.column, to.column) <= view.right()) {
            moves.push_back(index);
        }
    }
    return moves;
}

/// For squares too small for a line: each square landed on is shaded by when that happened.
void paintAsShades(const TrailCanvas& canvas) {
    const Trail& trail = canvas.scene.trail;
    std::array<QRgb, 256> shades{};
    for (int index = 0; index < 256; ++index) {
        shades[index] = blended(canvas.theme.trail, canvas.theme.trailEnd, index / 300.0).rgb();
    }
    const QRect view = canvas.geometry.visibleSquares();
    QImage image(view.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const double shadesPerMove = 255.0 / static_cast<double>(trail.solution->moves.size());
    const auto width = static_cast<unsigned>(view.width());
    const auto height = static_cast<unsigned>(view.height());
    for (int index = trail.firstShown; index < trail.made; ++index) {
        const Square square = trail.solution->moves[index].to;
        const auto x = static_cast<unsigned>(square.column - view.left());
        const auto y = static_cast<unsigned>(square.row - view.top());
        if (x < width && y < height) {
            pixels[y * width + x] = shades[static_cast<int>(index * shadesPerMove)];
        }
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.drawImage(canvas.geometry.rectOf(view), image);
    canvas.painter.setRenderHint(QPainter::Antialiasing);
}

/// The same in vectors: one line, which shows every move to whoever zooms in.
void paintAsShadedLine(const TrailCanvas& canvas) {
    const Trail& trail = canvas.scene.trail;
    const std::vector<Move>& moves = trail.solution->moves;
    const auto count = static_cast<int>(moves.size());
    const int stretch = std::clamp(count / 64, 1, 4000);
    for (int first = trail.firstShown; first < trail.made; first += stretch) {
        QPainterPath line;
        for (int index = first; index < std::min(first + stretch, trail.made); ++index) {
            if (index == first || moves[index].from != moves[index - 1].to) {
                line.moveTo(canvas.geometry.centreOf(moves[index].from));
            }
            line.lineTo(canvas.geometry.centreOf(moves[index].to));
        }
        const QColor shade =
            blended(canvas.theme.trail, canvas.theme.trailEnd, 0.7 * first / count);
        const double share = canvas.scene.traits.notation() == Notation::Ribbon ? 0.5 : 0.2;
        canvas.painter.strokePath(line, QPen(shade, canvas.geometry.squareSize * share,
                                             Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    }
}

bool isTooFineForLines(const TrailCanvas& canvas) {
    constexpr int mostShapes = 12000;
    const Trail& trail = canvas.scene.trail;
    return !canvas.geometry.isSnappable() ||
           (needsVectors(canvas.painter) && trail.made - trail.firstShown > mostShapes);
}

/// Which of lines and numbers are drawn, once the look of a tour and a journey have had their say.
TrailStyle styleInEffect(const TrailCanvas& canvas) {
    const Scene& scene = canvas.scene;
    if (!scene.trail.journey.empty()) {
        return {.hasNumbers = scene.trail.style.hasNumbers};
    }
    if (scene.tourLook() == TourLook::Arrows) {
        return scene.trail.style;
    }
    const bool hasNumbers =
        scene.tourLook() == TourLook::Numbers && bareNumberHeight(canvas) >= smallestLegibleNumber;
    return {.hasLines = !hasNumbers, .hasNumbers = hasNumbers};
}

} // namespace

void paintTrail(const TrailCanvas& canvas, const std::function<void()>& paintPieces) {
    const Trail& trail = canvas.scene.trail;
    const Notation notation = canvas.scene.traits.notation();
    const bool hasMoves = trail.solution != nullptr && !trail.solution->moves.empty() &&
                          !canvas.geometry.visibleSquares().isEmpty();
    const TrailStyle style = hasMoves ? styleInEffect(canvas) : TrailStyle{false, false};
    const bool hasTrail = style.hasLines || style.hasNumbers;
    if (!hasTrail || isTooFineForLines(canvas)) {
        if (hasTrail) {
            (needsVectors(canvas.painter) ? paintAsShadedLine : paintAsShades)(canvas);
        }
        paintPieces();
        return;
    }
    const std::vector<int> moves = movesInView(canvas.scene, canvas.geometry);
    if (style.hasLines && notation == Notation::Ribbon) {
        paintRibbon(canvas, moves);
    } else if (style.hasLines) {
        const bool isPlain =
            isPlainLine(canvas.scene) || canvas.scene.tourLook() == TourLook::Numbers;
        (isPlain ? paintPlainLine : paintArrows)(canvas, moves);
    }
    const bool hasNumbersOnTop = notation == Notation::Moves || trail.isOverview;
    if (hasNumbersOnTop) {
        paintPieces();
    }
    if (style.hasNumbers) {
        paintTrailNumbers(canvas, moves);
    }
    if (!hasNumbersOnTop) {
        paintPieces();
    }
}

int trailLength(const Scene& scene) {
    constexpr int fewest = 4;
    constexpr int squaresToAnArrow = 6;
    return scene.traits.hasOneWalker || scene.trail.isOverview
               ? static_cast<int>(scene.trail.solution->moves.size())
               : std::max(fewest, scene.board->area() / squaresToAnArrow);
}

double presenceOf(const Scene& scene, int move) {
    const Trail& trail = scene.trail;
    if (!trail.journey.empty()) {
        return 1;
    }
    if (move == trail.made) {
        return std::pow(trail.progress, 3);
    }
    return move == trail.made - trailLength(scene) ? 1 - trail.progress : 1;
}

double trailStrength(const Scene& scene, int move) {
    if (!scene.trail.journey.empty()) {
        return move < scene.trail.made ? 0.92 : 0.4;
    }
    if (scene.trail.isQuiet) {
        return 0.38;
    }
    if (scene.trail.isOverview) {
        return scene.traits.hasOneWalker ? 0.72 : 0.5;
    }
    // Where several pieces cross the same few squares, the past must give way sooner.
    const bool isTangled = !scene.traits.hasOneWalker;
    const double faintest = isTangled ? 0.3 : 0.45;
    const double age = std::max(0.0, scene.trail.made - 1 - move +
                                         (scene.trail.fadesByMoves ? 0 : scene.trail.progress));
    return faintest + (0.92 - faintest) * std::pow(isTangled ? 0.62 : 0.8, age);
}

std::vector<QColor> trailColours(const Scene& scene, const BoardTheme& theme,
                                 std::span<const int> moves) {
    std::vector<QColor> colours(moves.size(), theme.trail);
    if (scene.traits.hasOneWalker || scene.trail.isQuiet || moves.empty()) {
        return colours;
    }
    // The scene has only the latest position, so the moves are played again to see who made them.
    Board board = *scene.start;
    int played = 0;
    for (std::size_t position = 0; position < moves.size(); ++position) {
        for (; played <= moves[position]; ++played) {
            board.move(scene.trail.solution->moves[played].from,
                       scene.trail.solution->moves[played].to);
        }
        const Man* man = scene.men.find(board.at(scene.trail.solution->moves[played - 1].to));
        if (man != nullptr && man->side == Side::Black) {
            colours[position] = theme.otherTrail;
        }
    }
    return colours;
}

QColor solidTrailColour(const TrailCanvas& canvas) {
    const QColor ground = blended(canvas.theme.lightSquare, canvas.theme.darkSquare, 0.3);
    // A thin line needs more ink than a ribbon does.
    const double quietShare = canvas.scene.traits.notation() == Notation::Ribbon ? 0.55 : 0.8;
    return blended(ground, canvas.theme.trail, canvas.scene.trail.isQuiet ? quietShare : 0.95);
}

bool hasBareEnd(const Scene& scene) {
    const Trail& trail = scene.trail;
    return (trail.isQuiet || trail.isOverview) && !scene.traits.mustClose &&
           !(trail.isQuiet && scene.marks->contains(trail.solution->moves.back().to));
}

bool needsStamps(const TrailCanvas& canvas, std::span<const int> moves) {
    constexpr std::size_t mostOneByOne = 80;
    return moves.size() > mostOneByOne && !needsVectors(canvas.painter);
}

} // namespace caracole
