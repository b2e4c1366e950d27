#pragma once

#include <QColor>
#include <QImage>
#include <QRawFont>

#include <map>

class QPainter;

namespace caracole {

/// Draws numbers of one size, each on a rounded tag. There can be thousands in a frame, so it lays
/// out the digits itself and draws each shape of tag only once.
class NumberTags {
public:
    NumberTags(QPainter& painter, double textHeight, const QColor& textColour);

    /// How wide the tag of a number with this many digits is, in text heights.
    static double widthInHeights(int digits) { return 0.7 * digits + 0.3; }

    void paintTag(QPointF centre, int number, const QColor& colour);
    void paintNumber(QPointF centre, int number);

private:
    QPainter& painter_;
    double textHeight_;
    bool isVector_;
    QRawFont font_;
    QList<quint32> digitGlyphs_;
    double digitWidth_;
    double digitHeight_;
    /// By the number of digits and the colour.
    std::map<std::pair<int, QRgb>, QImage> tags_;
};

int digitCount(int number);

} // namespace caracole
