#include "app/export/page_flow.h"

#include "app/common/wording.h"

#include <QPainter>

#include <utility>

namespace caracole::exporting {

PageFlow::PageFlow(const Options& options, QString title) : theme_(options.theme()) {
    constexpr double margin = 52;
    constexpr double unitsPerPoint = Pages::unitsPerInch / 72;
    pages_.title = std::move(title);
    pages_.size = QSizeF(options.paper.sizePoints()) * unitsPerPoint;
    body_ = QRectF({}, pages_.size).adjusted(margin, margin, -margin, -margin - 8);
}

void PageFlow::newPage(const QString& footer) {
    pages_.drawings.emplace_back();
    footers_.push_back(footer);
    y_ = body_.top();
}

void PageFlow::keepTogether(double height) {
    constexpr double roundingSlack = 0.01;
    if (height > rest().height() + roundingSlack && y_ > body_.top()) {
        newPage(QString(footers_.back()));
    }
}

void PageFlow::add(Drawing drawing) {
    pages_.drawings.back().push_back(std::move(drawing));
}

void PageFlow::addLine(QLineF line, double weight) {
    add([line,
         pen = QPen(theme_.coordinates, weight, Qt::SolidLine, Qt::FlatCap)](QPainter& painter) {
        painter.setPen(pen);
        painter.drawLine(line);
    });
}

void PageFlow::addDiagram(const Diagram& diagram, QPointF topLeft, std::function<Scene()> scene) {
    add([diagram, topLeft, scene = std::move(scene), theme = theme_](QPainter& painter) {
        diagram.paint(painter, topLeft, scene(), theme);
    });
}

double PageFlow::addText(const Paragraph& paragraph, QPointF topLeft) {
    add([paragraph, topLeft](QPainter& painter) { paragraph.paint(painter, topLeft); });
    return paragraph.height();
}

void PageFlow::write(const QString& text, const TextStyle& style) {
    const Paragraph paragraph(text, style, body_.width());
    keepTogether(paragraph.height());
    skip(addText(paragraph, rest().topLeft()));
}

void PageFlow::rule() {
    skip(8);
    addLine({rest().topLeft(), rest().topRight()}, 0.6);
    skip(12);
}

Pages PageFlow::finish() {
    const TextStyle style{10, theme_.coordinates, false, false, 1};
    const double y = body_.bottom() + 14;
    for (int page = 0; page < pages_.count() && pages_.count() > 1; ++page) {
        const Paragraph footer(footers_[page], style, body_.width() * 0.7);
        const Paragraph number(
            translated(phrase("Export", "Page %1 of %2").arg(page + 1).arg(pages_.count())), style,
            body_.width());
        pages_.drawings[page].emplace_back([footer, number, y, body = body_](QPainter& painter) {
            footer.paint(painter, {body.left(), y});
            number.paint(painter, {body.right() - number.usedWidth(), y});
        });
    }
    return std::move(pages_);
}

} // namespace caracole::exporting
