#include "app/render/illustration_painter.h"

#include "app/render/move_paths.h"
#include "app/render/surface.h"

#include <QPainter>

#include <array>
#include <map>

namespace caracole {
namespace {

using Style = Illustration::Line::Style;

constexpr double smallestIllustrated = 4;
constexpr double smallestLabelled = 11;
constexpr QColor labelInk(0x1a, 0x16, 0x13);

QColor tintOf(int tint, const BoardTheme& theme) {
    constexpr std::array<QRgb, Illustration::colours> tints = {0xa9d1f5, 0xfbe98f, 0xe3bfec,
                                                               0xb4e2ad};
    constexpr std::array<QRgb, Illustration::colours> greys = {0xffffff, 0xdcdcdc, 0xa8a8a8,
                                                               0xececec};
    return (theme.isGrey ? greys : tints)[tint % Illustration::colours];
}

QColor inkOfLine(int ink, const IllustrationCanvas& canvas) {
    const BoardTheme& theme = canvas.theme;
    const std::array inks = {theme.trail, theme.otherTrail, QColor(0x9a4a00), QColor(0x27409c)};
    return theme.isGrey ? theme.trail : inks[ink % Illustration::colours];
}

/// A pale edge sets a mark off from dark squares, black men and a dark background.
QColor haloOf(const BoardTheme& theme) {
    return withOpacity(theme.onTrail, theme.isFlat ? 1 : 0.85);
}

double penWidthOf(const IllustrationCanvas& canvas) {
    return std::min(canvas.squareSize * 0.075, 1.4 + canvas.squareSize * 0.025);
}

void strokeWithHalo(const IllustrationCanvas& canvas, const QPainterPath& path, const QColor& ink,
                    double width) {
    for (const QPen& pen : {QPen(haloOf(canvas.theme), width * 1.5), QPen(ink, width)}) {
        canvas.painter.strokePath(
            path, QPen(pen.brush(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void paintLabel(QPainter& painter, QPointF centre, const std::string& text, double height,
                const QColor& colour) {
    constexpr int fontSize = 32;
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(fontSize);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setPen(colour);
    painter.translate(centre);
    const double scale = height / fontSize / (text.size() > 2 ? 1.4 : 1);
    painter.scale(scale, scale);
    paintCentredLettering(painter, {}, QString::fromStdString(text));
    painter.restore();
}

void paintDisc(const IllustrationCanvas& canvas, QPointF centre, double radius, const QColor& fill,
               const QColor& rim) {
    canvas.painter.setPen(QPen(rim, std::max(0.8, radius * 0.13)));
    canvas.painter.setBrush(fill);
    canvas.painter.drawEllipse(centre, radius, radius);
}

/// Lines over the same two squares run side by side.
class Lanes {
public:
    explicit Lanes(const IllustrationCanvas& canvas) : canvas_(canvas) {
        for (const Illustration::Line& line : canvas.picture.lines) {
            for (std::size_t step = 1; step < line.squares.size(); ++step) {
                std::vector<Lane>& lanes =
                    lanes_[std::minmax(line.squares[step - 1], line.squares[step])];
                if (const Lane lane{line.squares[step - 1], line.ink};
                    std::ranges::count(lanes, lane) == 0) {
                    lanes.push_back(lane);
                }
            }
        }
    }

    /// Unset unless both ends are in view.
    std::optional<QLineF> of(Square from, Square to, int ink) const {
        const std::optional<QPointF> start = canvas_.centreOf(from);
        const std::optional<QPointF> end = canvas_.centreOf(to);
        if (!start || !end) {
            return std::nullopt;
        }
        const QLineF line(*start, *end);
        const auto found = lanes_.find(std::minmax(from, to));
        if (found == lanes_.end() || from == to) {
            return line;
        }
        const std::vector<Lane>& lanes = found->second;
        const auto place = std::ranges::find(lanes, Lane{from, ink}) - lanes.begin();
        const double aside =
            (place - (std::ssize(lanes) - 1) / 2.0) * (from < to ? 1 : -1) *
            std::min(5 * penWidthOf(canvas_), canvas_.squareSize * 0.6 / lanes.size());
        const QLineF normal = line.normalVector().unitVector();
        return line.translated(normal.dx() * aside, normal.dy() * aside);
    }

private:
    using Lane = std::pair<Square, int>;

    const IllustrationCanvas& canvas_;
    std::map<std::pair<Square, Square>, std::vector<Lane>> lanes_;
};

void paintLine(const IllustrationCanvas& canvas, const Illustration::Line& line,
               const Lanes& lanes) {
    const double size = canvas.squareSize;
    const QColor ink = inkOfLine(line.ink, canvas);
    QPainterPath shape;
    for (std::size_t step = 1; step < line.squares.size(); ++step) {
        const Square from = line.squares[step - 1];
        const Square to = line.squares[step];
        const std::optional<QLineF> lane = lanes.of(from, to, line.ink);
        if (!lane || lane->length() == 0) {
            continue;
        }
        const double longest = lane->length() * 0.3;
        const auto clearanceOf = [&](Square square, double bare) {
            return std::min(longest, size * (canvas.isOnGraph         ? 0.52
                                             : canvas.isTaken(square) ? 0.3
                                                                      : bare));
        };
        if (line.style == Style::Plain) {
            shape.moveTo(lane->pointAt(clearanceOf(from, 0) / lane->length()));
            shape.lineTo(lane->pointAt(1 - clearanceOf(to, 0) / lane->length()));
            continue;
        }
        const double tail = clearanceOf(from, 0.07);
        const QLineF cut(lane->pointAt(tail / lane->length()), lane->p2());
        shape.addPath(arrowShape(cut.p1(), cut.p2(), size, 0, clearanceOf(to, 0.07),
                                 line.style == Style::Faint ? 0.6 : 1.15));
    }
    if (line.style == Style::Plain) {
        strokeWithHalo(canvas, shape, ink, penWidthOf(canvas) * 1.25);
        return;
    }
    shape.setFillRule(Qt::WindingFill);
    canvas.painter.setOpacity(line.style == Style::Faint ? 0.5 : 1);
    canvas.painter.strokePath(shape, QPen(haloOf(canvas.theme), penWidthOf(canvas) * 0.7,
                                          Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    canvas.painter.fillPath(shape, ink);
    canvas.painter.setOpacity(1);
}

/// Each moves along its line to a spot that no earlier one has taken.
void paintTags(const IllustrationCanvas& canvas, const Lanes& lanes) {
    const double radius = std::clamp(canvas.squareSize * 0.17, 9.0, 32.0);
    std::vector<QPointF> taken;
    for (const Illustration::Tag& tag : canvas.picture.tags) {
        const std::optional<QLineF> lane = lanes.of(tag.one, tag.other, tag.ink);
        if (!lane || canvas.squareSize < smallestLabelled) {
            continue;
        }
        const auto roomAt = [&](double share) {
            double room = 2.1 * radius;
            for (const QPointF other : taken) {
                room = std::min(room, QLineF(other, lane->pointAt(share)).length());
            }
            return room;
        };
        taken.push_back(lane->pointAt(std::ranges::max({0.5, 0.4, 0.6, 0.3, 0.7}, {}, roomAt)));
        paintDisc(canvas, taken.back(), radius, inkOfLine(tag.ink, canvas), canvas.theme.onTrail);
        paintLabel(canvas.painter, taken.back(), tag.text, radius * 1.3, canvas.theme.onTrail);
    }
}

/// In the middle where that is free, and else in a corner.
void paintPatchLabels(const IllustrationCanvas& canvas) {
    const double size = canvas.squareSize;
    for (const Illustration::Patch& patch : canvas.picture.patches) {
        for (const Square square : patch.label.empty() ? std::vector<Square>() : patch.squares) {
            const std::optional<QPointF> centre = canvas.centreOf(square);
            if (centre && canvas.isTaken(square)) {
                const QPointF corner =
                    *centre + QPointF(size, -size) * (canvas.isOnGraph ? 0.42 : 0.3);
                paintDisc(canvas, corner, size * 0.2, tintOf(patch.tint, canvas.theme), labelInk);
                paintLabel(canvas.painter, corner, patch.label, size * 0.28, labelInk);
            } else if (centre) {
                paintLabel(canvas.painter, *centre, patch.label,
                           std::min(size * 0.56, 10 + size * 0.25), labelInk);
            }
        }
    }
}

void paintRingsAndCrosses(const IllustrationCanvas& canvas) {
    const double size = canvas.squareSize;
    QPainterPath rings;
    for (const Square square : canvas.picture.rings) {
        if (const std::optional<QPointF> centre = canvas.centreOf(square)) {
            const double radius = size * (canvas.isOnGraph ? 0.58 : 0.41);
            rings.addEllipse(*centre, radius, radius);
        }
    }
    strokeWithHalo(canvas, rings, inkOfLine(3, canvas), penWidthOf(canvas) * 1.25);
    QPainterPath crosses;
    for (const Square square : canvas.picture.crosses) {
        if (const std::optional<QPointF> centre = canvas.centreOf(square)) {
            const double arm = size * (canvas.isOnGraph ? 0.36 : 0.2);
            for (const double way : {-arm, arm}) {
                crosses.moveTo(*centre - QPointF(arm, way));
                crosses.lineTo(*centre + QPointF(arm, way));
            }
        }
    }
    canvas.painter.strokePath(
        crosses, QPen(withOpacity(labelInk, 0.6), penWidthOf(canvas), Qt::SolidLine, Qt::RoundCap));
}

} // namespace

void paintPatches(const IllustrationCanvas& canvas) {
    const double size = canvas.squareSize;
    if (size < smallestIllustrated) {
        return;
    }
    const double half = size * (canvas.isOnGraph ? 0.5 : 0.44);
    const double radius = canvas.isOnGraph ? half : size * 0.1;
    for (const Illustration::Patch& patch : canvas.picture.patches) {
        const QColor tint = tintOf(patch.tint, canvas.theme);
        // With no label, its rim tells it apart.
        canvas.painter.setPen(QPen(tint.darker(patch.label.empty() ? 240 : 140),
                                   penWidthOf(canvas) * (patch.label.empty() ? 0.6 : 0.3)));
        canvas.painter.setBrush(tint);
        for (const Square square : patch.squares) {
            if (const std::optional<QPointF> centre = canvas.centreOf(square)) {
                const QRectF rect(*centre - QPointF(half, half), QSizeF(half, half) * 2);
                size < smallestLabelled ? canvas.painter.fillRect(rect, tint)
                                        : canvas.painter.drawRoundedRect(rect, radius, radius);
            }
        }
    }
}

void paintIllustration(const IllustrationCanvas& canvas) {
    if (canvas.squareSize < smallestIllustrated) {
        return;
    }
    paintRingsAndCrosses(canvas);
    const Lanes lanes(canvas);
    for (const Illustration::Line& line : canvas.picture.lines) {
        paintLine(canvas, line, lanes);
    }
    if (canvas.squareSize >= smallestLabelled) {
        paintPatchLabels(canvas);
    }
    paintTags(canvas, lanes);
}

} // namespace caracole
