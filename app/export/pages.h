#pragma once

#include "app/export/progress.h"

#include <QColor>
#include <QImage>
#include <QSizeF>
#include <QString>

#include <functional>
#include <vector>

class QPagedPaintDevice;
class QPainter;

namespace caracole::exporting {

using Drawing = std::function<void(QPainter&)>;

/// An export that is laid out but not yet painted, so any surface can take it. Lengths are in units
/// of 1/96 inch. The drawings share their timelines: paint on one thread at a time.
struct Pages {
    static constexpr double unitsPerInch = 96;

    QString title{};
    QSizeF size{};
    QColor background = Qt::white;
    /// Pixels to a unit in a PNG.
    double pixelRatio = 1;
    std::vector<std::vector<Drawing>> drawings{};

    int count() const { return static_cast<int>(drawings.size()); }
};

/// Paints the ground of a new image, and then the drawing.
QImage paintedImage(QSizeF size, double pixelRatio, const QColor& background,
                    const Drawing& drawing);
QImage imageOf(const Pages& pages, int page, double pixelRatio, const Progress& progress = {});

/// PNG and SVG hold the first page.
QByteArray pngOf(const Pages& pages, const Progress& progress = {});
QByteArray svgOf(const Pages& pages, const Progress& progress = {});
QByteArray pdfOf(const Pages& pages, const Progress& progress = {});

/// Paints every page on a printer or the like, scaled to fit. Throws `ExportError` if it refuses.
void paintPages(QPagedPaintDevice& device, const Pages& pages, const Progress& progress = {});

} // namespace caracole::exporting
