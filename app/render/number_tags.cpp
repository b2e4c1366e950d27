#include "app/render/number_tags.h"

#include "app/render/surface.h"

#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace caracole {
namespace {

QFont boldFont(QFont font, double height) {
    font.setBold(true);
    font.setPixelSize(static_cast<int>(std::lround(height)));
    return font;
}

} // namespace

int digitCount(int number) {
    return static_cast<int>(std::to_string(number).size());
}

NumberTags::NumberTags(QPainter& painter, double textHeight, const QColor& textColour)
    : painter_(painter), textHeight_(textHeight), isVector_(needsVectors(painter)),
      font_(QRawFont::fromFont(boldFont(painter.font(), textHeight))),
      digitGlyphs_(font_.glyphIndexesForString("0123456789")),
      digitWidth_(font_.advancesForGlyphIndexes(digitGlyphs_).value(0).x()),
      digitHeight_(font_.boundingRect(digitGlyphs_.value(1)).height()) {
    painter.setPen(textColour);
    if (isVector_) {
        painter.setFont(boldFont(painter.font(), textHeight));
    }
}

void NumberTags::paintTag(QPointF centre, int number, const QColor& colour) {
    constexpr double heightInHeights = 1.65;
    const int digits = digitCount(number);
    const QSizeF size(std::max(heightInHeights, widthInHeights(digits)), heightInHeights);
    if (isVector_) {
        QRectF rect({}, size * textHeight_);
        rect.moveCenter(centre);
        QPainterPath shape;
        shape.addRoundedRect(rect, rect.height() / 2, rect.height() / 2);
        painter_.fillPath(shape, colour);
        return;
    }
    const double ratio = painter_.device()->devicePixelRatio();
    QImage& tag = tags_[{digits, colour.rgb()}];
    if (tag.isNull()) {
        tag = QImage((size * textHeight_ * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
        tag.fill(Qt::transparent);
        QPainter painter(&tag);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(tag.rect(), tag.height() / 2.0, tag.height() / 2.0);
        painter.end();
        tag.setDevicePixelRatio(ratio);
    }
    const QPointF corner = centre * ratio - QRectF(tag.rect()).center();
    painter_.drawImage(QPointF(corner.toPoint()) / ratio, tag);
}

void NumberTags::paintNumber(QPointF centre, int number) {
    if (isVector_) {
        paintCentredLettering(painter_, centre, QString::number(number));
        return;
    }
    QList<quint32> glyphs;
    QList<QPointF> positions;
    for (const char digit : std::to_string(number)) {
        positions.append({static_cast<double>(glyphs.size()) * digitWidth_, 0});
        glyphs.append(digitGlyphs_.value(digit - '0'));
    }
    QGlyphRun run;
    run.setRawFont(font_);
    run.setGlyphIndexes(glyphs);
    run.setPositions(positions);
    const double width = static_cast<double>(glyphs.size()) * digitWidth_;
    painter_.drawGlyphRun(centre + QPointF(-width, digitHeight_) / 2, run);
}

} // namespace caracole
