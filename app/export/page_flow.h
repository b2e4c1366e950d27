#pragma once

#include "app/export/diagram.h"
#include "app/export/options.h"
#include "app/export/pages.h"
#include "app/export/paragraph.h"

#include <QRectF>

namespace caracole::exporting {

/// Fills sheets of paper from the top down, in one style.
class PageFlow {
public:
    PageFlow(const Options& options, QString title);

    const BoardTheme& theme() const { return theme_; }
    TextStyle titleStyle() const { return {24, inkOf(theme_), true, false, 2}; }
    TextStyle headingStyle() const { return {13, theme_.trail, true, false, 1}; }
    TextStyle bodyStyle() const { return {13, inkOf(theme_)}; }
    TextStyle mutedStyle() const { return {12, theme_.coordinates}; }

    /// The part of a page that may be filled, and what is left of it on this one.
    const QRectF& body() const { return body_; }
    QRectF rest() const { return body_.adjusted(0, y_ - body_.top(), 0, 0); }
    void skip(double height) { y_ += height; }
    /// `footer` names what the page belongs to.
    void newPage(const QString& footer);
    /// Turns the page unless so much is left, or the page is still empty.
    void keepTogether(double height);

    /// These put something on the present page, and do not move on.
    void add(Drawing drawing);
    void addLine(QLineF line, double weight);
    void addDiagram(const Diagram& diagram, QPointF topLeft, std::function<Scene()> scene);
    /// Returns the paragraph's height.
    double addText(const Paragraph& paragraph, QPointF topLeft);

    /// Writes across the page, and moves on.
    void write(const QString& text, const TextStyle& style);
    void rule();

    Pages finish();

private:
    BoardTheme theme_;
    Pages pages_;
    std::vector<QString> footers_;
    QRectF body_;
    double y_ = 0;
};

} // namespace caracole::exporting
