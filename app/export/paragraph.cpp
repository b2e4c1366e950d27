#include "app/export/paragraph.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace caracole::exporting {
namespace {

/// Lines break only at spaces while there are any, so that a move such as "b1–c3" stays whole.
qsizetype lengthOfLine(const QString& text, const QFontMetricsF& metrics, double width) {
    const auto fits = [&](qsizetype length) {
        return metrics.horizontalAdvance(text.left(length)) <= width;
    };
    qsizetype fitting = 1;
    for (qsizetype stride = 256; stride > 0; stride /= 2) {
        if (fitting + stride <= text.size() && fits(fitting + stride)) {
            fitting += stride;
        }
    }
    if (fitting == text.size()) {
        return fitting;
    }
    const qsizetype space = text.lastIndexOf(' ', fitting);
    if (space > fitting / 3) {
        return space;
    }
    return text[fitting].isLowSurrogate() ? fitting + 1 : fitting;
}

} // namespace

QFont exportFont(int height, bool isBold) {
    QFont font(QStringList{"Liberation Sans", "Arial", "Nimbus Sans", "Helvetica"});
    font.setPixelSize(height);
    font.setBold(isBold);
    font.setItalic(false);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    return font;
}

QColor inkOf(const BoardTheme& theme) {
    return theme.background.lightness() < 128 ? QColor(0xececec) : QColor(0x1c1c1c);
}

QString plainLine(const QString& text) {
    constexpr int longest = 6000;
    const QList<uint> characters = text.left(longest).toUcs4();
    QString line;
    for (const char32_t character : characters) {
        const bool isUnfit = QChar::category(character) == QChar::Other_Control ||
                             QChar::category(character) == QChar::Separator_Line ||
                             QChar::category(character) == QChar::Separator_Paragraph ||
                             QChar::isNonCharacter(character);
        line += isUnfit ? QStringLiteral(" ") : QString::fromUcs4(&character, 1);
    }
    return line.trimmed();
}

Paragraph::Paragraph(const QString& text, const TextStyle& style, double width)
    : style_(style), width_(width) {
    const QFontMetricsF metrics(exportFont(style.height, style.isBold));
    for (QString rest = plainLine(text); !rest.isEmpty();) {
        const bool isLast = std::ssize(lines_) + 1 >= style.mostLines;
        const qsizetype length = isLast ? rest.size() : lengthOfLine(rest, metrics, width);
        const QString line =
            isLast ? metrics.elidedText(rest, Qt::ElideRight, width) : rest.left(length).trimmed();
        lines_.push_back({line, metrics.horizontalAdvance(line)});
        rest = rest.mid(length).trimmed();
    }
}

double Paragraph::usedWidth() const {
    double widest = 0;
    for (const Line& line : lines_) {
        widest = std::max(widest, line.width);
    }
    return widest;
}

void Paragraph::paint(QPainter& painter, QPointF topLeft) const {
    painter.save();
    painter.setFont(exportFont(style_.height, style_.isBold));
    painter.setPen(style_.colour);
    QPointF baseline = topLeft + QPointF(0, style_.height);
    for (const Line& line : lines_) {
        const double indent = style_.isCentred ? (width_ - line.width) / 2 : 0;
        painter.drawText(baseline + QPointF(indent, 0), line.text);
        baseline.ry() += style_.lineHeight();
    }
    painter.restore();
}

} // namespace caracole::exporting
