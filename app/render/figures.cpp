#include "app/render/figures.h"

#include "app/render/artwork.h"
#include "app/render/board_theme.h"
#include "app/render/surface.h"

#include <QCache>
#include <QPainter>

#include <QPainterPath>
#include <algorithm>
#include <array>
#include <cmath>

namespace caracole {
namespace {

/// The four colours of the files in resources/pieces.
struct Livery {
    QColor body;
    QColor shade;
    QColor outline;
    QColor detail;
    /// Of the badges.
    QColor ink = QColor(0x2b2723);
    QColor blocked = QColor(0xb3261e);
};

Livery colouredLivery(const Man& man) {
    const QColor ink(0x2b2723);
    if (man.artwork == Artwork::Star && man.side == Side::White) {
        return {QColor(0xf7c531), QColor(0xdf9f1c), ink, ink};
    }
    switch (man.side) {
    case Side::White:
        return {QColor(0xfbf8f1), QColor(0xddd4c2), ink, ink};
    case Side::Black:
        return {QColor(0x45413f), QColor(0x2f2c2b), QColor(0x151312), QColor(0xd9d2c6)};
    case Side::Neutral:
        break;
    }
    // The golden angle keeps the hues of neighbouring letters far apart.
    constexpr int goldenAngle = 137;
    const int hue = (200 + (man.symbol - 'A') * goldenAngle) % 360;
    return {QColor::fromHsl(hue, 140, 196), QColor::fromHsl(hue, 110, 160), ink, ink};
}

Livery liveryOf(const Man& man, bool isGrey) {
    Livery livery = colouredLivery(man);
    if (isGrey) {
        for (QColor* colour : {&livery.body, &livery.shade, &livery.outline, &livery.detail,
                               &livery.ink, &livery.blocked}) {
            const int level = qGray(colour->rgb());
            *colour = QColor(level, level, level);
        }
    }
    return livery;
}

QString fileOf(Artwork artwork) {
    constexpr std::array names{"knight", "king", "rook", "bishop", "queen",
                               "pawn",   "wall", "star", "flag"};
    return QString("pieces/") + names.at(static_cast<std::size_t>(artwork));
}

QRectF partOf(const QRectF& square, double left, double top, double width, double height) {
    const double size = square.width();
    return {square.left() + left * size, square.top() + top * size, width * size, height * size};
}

void paintBadgeText(QPainter& painter, const QRectF& box, const QString& text, double height,
                    const QColor& colour) {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, static_cast<int>(std::lround(height))));
    painter.save();
    painter.setFont(font);
    painter.setPen(colour);
    paintCentredLettering(painter, box.center(), text);
    painter.restore();
}

void paintBadge(QPainter& painter, const QRectF& badge, const QColor& colour) {
    painter.setPen(QPen(Qt::white, badge.height() * 0.07));
    painter.setBrush(colour);
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
}

bool isCompound(const Man& man) {
    return man.is(Piece::Kind::Compound);
}

/// A horse would promise a leap around a corner, which a wazir or a ferz does not make.
bool standsAsShield(const Man& man) {
    const auto [shorter, longer] = man.piece().leap();
    return isCompound(man) || (man.artwork == Artwork::Knight && man.is(Piece::Kind::Leaper) &&
                               (shorter == 0 || shorter == longer));
}

/// Two compounds can look alike when they are small. The type's usual men all move the same way,
/// and have names of their own.
bool showsItsLetter(const Man& man) {
    return man.side == Side::Neutral || (isCompound(man) && isNamedByItsPiece(man));
}

/// A shield bears its moves: a line for each slide, and a dot for each leap.
void paintBearings(QPainter& painter, const QRectF& square, const Man& man, const QColor& ink) {
    const QPointF centre = partOf(square, 0.5, 0.4, 0, 0).topLeft();
    const double reach = square.width() * 0.215;
    double farthest = 2;
    for (const Ray ray : man.rays.all()) {
        farthest = std::max(farthest, std::hypot(ray.step.rows, ray.step.columns));
    }
    const double pitch = reach / farthest;
    const double radius = std::clamp(pitch * 0.44, square.width() * 0.022, square.width() * 0.042);
    painter.setBrush(ink);
    for (const auto [step, slides] : man.rays.all()) {
        const QPointF way(step.columns, step.rows);
        if (slides) {
            painter.setPen(QPen(ink, square.width() * 0.034, Qt::SolidLine, Qt::RoundCap));
            QPainterPath slide(centre);
            slide.lineTo(centre + way * reach * 1.08 / std::hypot(way.x(), way.y()));
            painter.drawPath(slide);
        } else {
            painter.setPen(Qt::NoPen);
            painter.drawEllipse(centre + way * pitch, radius, radius);
        }
    }
}

void paintBadges(QPainter& painter, const QRectF& square, const Man& man, const Livery& livery) {
    const QRectF corner = partOf(square, 0.62, 0.62, 0.34, 0.34);
    if (man.role == Role::Obstacle && !man.fights() && man.artwork != Artwork::Wall) {
        paintBadge(painter, corner, livery.blocked);
        painter.fillRect(partOf(corner, 0.22, 0.42, 0.56, 0.16), Qt::white);
    } else if (showsItsLetter(man)) {
        paintBadge(painter, corner, livery.ink);
        paintBadgeText(painter, corner, QChar(man.symbol), corner.height() * 0.68, Qt::white);
    }
    // Leapers share their figures, so all but the knight carry their leap.
    if (const Piece& mover = man.piece();
        man.artwork == Artwork::Knight && man.is(Piece::Kind::Leaper) && mover != Piece()) {
        const QString leap = QString("%1,%2").arg(mover.leap().rows).arg(mover.leap().columns);
        const QRectF plate =
            partOf(square, 0.04, 0.72, 0.08 + 0.11 * static_cast<double>(leap.size()), 0.24);
        paintBadge(painter, plate, livery.ink);
        paintBadgeText(painter, plate, leap, plate.height() * 0.7, Qt::white);
    }
}

void paintVectors(QPainter& painter, const QRectF& square, const Man& man, bool isGrey) {
    const Livery livery = liveryOf(man, isGrey);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintArtwork(painter, square, standsAsShield(man) ? "pieces/shield" : fileOf(man.artwork),
                 {{"#fbf8f1", livery.body},
                  {"#ddd4c2", livery.shade},
                  {"#2b2723", livery.outline},
                  {"#2b2724", livery.detail}});
    if (standsAsShield(man)) {
        paintBearings(painter, square, man,
                      man.side == Side::Black ? QColor(Qt::white) : livery.detail);
    }
    paintBadges(painter, square, man, livery);
    painter.restore();
}

const QImage& spriteOf(const Man& man, bool isGrey, int pixels, const QFont& font) {
    constexpr int mostPixels = 16 << 20;
    thread_local QCache<QString, QImage> sprites(mostPixels);
    const QString key =
        QString::asprintf("%c %d %d %d %d %d %d %d %s ", man.symbol, pixels,
                          static_cast<int>(man.artwork), static_cast<int>(man.role),
                          static_cast<int>(man.side), static_cast<int>(isGrey),
                          static_cast<int>(man.fights()), static_cast<int>(showsItsLetter(man)),
                          man.piece().name().c_str()) +
        font.family();
    if (!sprites.contains(key)) {
        QImage sprite(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        painter.setFont(font);
        paintVectors(painter, sprite.rect(), man, isGrey);
        painter.end();
        sprites.insert(key, new QImage(sprite), pixels * pixels);
    }
    return *sprites.object(key);
}

void paintDot(QPainter& painter, const QRectF& square, const Man& man, bool isGrey) {
    const bool moves = man.role == Role::Mover;
    const double size = std::max(square.width() * 0.8, moves ? 7.0 : 2.5);
    const QRectF dot(square.center() - QPointF(size, size) / 2, QSizeF(size, size));
    const Livery livery = liveryOf(man, isGrey);
    painter.fillRect(dot, man.role == Role::Obstacle ? QColor(0x6f747c) : livery.outline);
    if (moves) {
        painter.fillRect(dot.adjusted(1, 1, -1, -1), livery.body);
    }
}

QRectF goalPlateOf(const QRectF& square) {
    const double size = std::clamp(22 / square.width(), 0.22, 0.36);
    return partOf(square, 0.03, 0.03, size, size);
}

} // namespace

bool isNamedByItsPiece(const Man& man) {
    const Definition definition{man.symbol, man.side, man.piece()};
    return man.name.english() == definition.inRole(man.role).name.english();
}

void paintMan(QPainter& painter, const QRectF& square, const Man& man, bool isGrey) {
    constexpr int fewestForArtwork = 10;
    constexpr int mostForSprite = 1024;
    const bool isVector = needsVectors(painter);
    const double ratio = isVector ? std::max(1.0, painter.worldTransform().m11())
                                  : painter.device()->devicePixelRatio();
    const int pixels = static_cast<int>(std::lround(square.width() * ratio));
    if (pixels < fewestForArtwork) {
        paintDot(painter, square, man, isGrey);
    } else if (isVector || pixels > mostForSprite) {
        paintVectors(painter, square, man, isGrey);
    } else {
        painter.drawImage(square, spriteOf(man, isGrey, pixels, painter.font()));
    }
}

bool paintBrush(QPainter& painter, const QRectF& square, const Scene& scene, char symbol,
                bool isGrey) {
    if (const Man* man = scene.men.find(symbol)) {
        paintMan(painter, square, *man, isGrey);
    } else if (const Mark* mark = scene.type->mark(symbol)) {
        paintMan(painter, square, {*mark, Role::Prey}, isGrey); // as one that stands still
    } else {
        return false;
    }
    return true;
}

void paintTrace(QPainter& painter, const QRectF& square, const Man& man, bool isGrey) {
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * (man.side == Side::Black ? 0.22 : 0.36));
    paintMan(painter, square, man, isGrey);
    painter.setOpacity(opacity);
}

void paintGoalFigure(QPainter& painter, const QRectF& square, const Man& man, bool isGrey) {
    const QRectF plate = goalPlateOf(square);
    const double size = plate.width() / square.width();
    const QColor ink = liveryOf(man, isGrey).ink;
    painter.setPen(QPen(withOpacity(ink, 0.55), square.width() * 0.01));
    painter.setBrush(QColor(0xeeeeee));
    painter.drawRoundedRect(plate, plate.width() * 0.22, plate.width() * 0.22);
    paintMan(painter, plate, man, isGrey);
    if (man.side == Side::Neutral) { // its own badge is too small to read
        const QRectF badge = partOf(square, size * 0.75, size * 0.1, size * 0.8, size * 0.8);
        paintBadge(painter, badge, ink);
        paintBadgeText(painter, badge, QChar(man.symbol), badge.height() * 0.7, Qt::white);
    }
}

void paintGoalTick(QPainter& painter, const QRectF& square, const QColor& colour) {
    const QRectF badge = partOf(goalPlateOf(square), -0.06, 0.72, 0.56, 0.56);
    paintBadge(painter, badge, colour);
    const auto point = [&](double x, double y) { return partOf(badge, x, y, 0, 0).topLeft(); };
    QPainterPath tick(point(0.27, 0.52));
    tick.lineTo(point(0.44, 0.69));
    tick.lineTo(point(0.73, 0.34));
    painter.strokePath(
        tick, QPen(Qt::white, badge.width() * 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

bool goalNeedsFigures(const Scene& scene) {
    const std::vector<const Man*> kinds = scene.men.on(*scene.board);
    return scene.traits.hasPartialGoal || std::ranges::any_of(kinds, [&](const Man* man) {
               return man->piece() != kinds.front()->piece();
           });
}

void paintGoalMarker(QPainter& painter, const QRectF& square, const Man& man, bool isGrey) {
    const Livery livery = liveryOf(man, isGrey);
    const bool isLettered = man.side == Side::Neutral;
    const double size = isLettered ? 0.24 : std::clamp(10 / square.width(), 0.11, 0.2);
    const QRectF marker = partOf(square, 0.05, 0.05, size, size);
    painter.setPen(QPen(withOpacity(livery.outline, 0.6), square.width() * 0.012));
    painter.setBrush(livery.body);
    painter.drawEllipse(marker);
    if (isLettered) {
        paintBadgeText(painter, marker, QChar(man.symbol), marker.height() * 0.7, livery.outline);
    }
}

} // namespace caracole
