#pragma once

#include "app/render/board_theme.h"

#include <QFont>
#include <QString>

#include <vector>

class QPainter;

namespace caracole::exporting {

/// The same whatever the desktop's font. Its families share their widths, so lines break alike on
/// every system and in every SVG viewer.
QFont exportFont(int height, bool isBold = false);

/// The colour of text that is not muted.
QColor inkOf(const BoardTheme& theme);

/// The start of a user's text, with no character that XML or a font would choke on.
QString plainLine(const QString& text);

struct TextStyle {
    int height = 13;
    QColor colour{};
    bool isBold = false;
    bool isCentred = false;
    /// Longer text is cut, and ends in an ellipsis.
    int mostLines = 12;

    double lineHeight() const { return height * 1.36; }
};

/// Plain text, broken into lines. It stays text in SVG and PDF.
class Paragraph {
public:
    Paragraph(const QString& text, const TextStyle& style, double width);

    double height() const { return static_cast<double>(lines_.size()) * style_.lineHeight(); }
    /// Of the longest line.
    double usedWidth() const;
    bool isCut() const { return !lines_.empty() && lines_.back().text.endsWith(u'…'); }
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    struct Line {
        QString text;
        double width;
    };

    TextStyle style_;
    double width_;
    std::vector<Line> lines_;
};

} // namespace caracole::exporting
