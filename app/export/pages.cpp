#include "app/export/pages.h"

#include "app/common/wording.h"
#include "app/export/paragraph.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <algorithm>

namespace caracole::exporting {
namespace {

void prepare(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setFont(exportFont(TextStyle().height));
}

void paintPage(QPainter& painter, const Pages& pages, int page, const Progress& progress) {
    for (const Drawing& drawing : pages.drawings[page]) {
        progress.check();
        drawing(painter);
    }
}

QString shortLine(const QString& title) {
    constexpr int longest = 200;
    return plainLine(title.left(longest));
}

/// Qt writes a group with a font for every change of state, most of them empty, and its own title,
/// which only later versions escape.
QByteArray tidied(const QByteArray& generated, const Pages& pages) {
    static const QRegularExpression emptyGroup(R"(<g [^<>]*>\s*</g>\s*)");
    static const QRegularExpression textFont(R"(font-family="[^"]*"(?=[^<>]*>))");
    const QString svg = QString::fromUtf8(generated);
    QString body = svg.mid(svg.indexOf("<g "));
    body.remove(emptyGroup);
    // Only a text needs its font, and only Qt's own tags can hold a quotation mark.
    body.replace(textFont,
                 "font-family=\"Liberation Sans,Arial,Nimbus Sans,Helvetica,sans-serif\"");
    static const QRegularExpression fontOfGroup(
        R"((<g [^<>]*?)\s*font-family="[^"]*" font-size="[^"]*" font-weight="[^"]*" font-style="[^"]*"\s*)");
    body.replace(fontOfGroup, "\\1 ");
    const QSize shown = (pages.size * pages.pixelRatio).toSize();
    const QString head =
        QStringLiteral("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1\" height=\"%2\" "
                       "viewBox=\"0 0 %3 %4\">\n<title>%5</title>\n")
            .arg(QString::number(shown.width()), QString::number(shown.height()),
                 QString::number(pages.size.width()), QString::number(pages.size.height()),
                 shortLine(pages.title).toHtmlEscaped());
    return (head + body).toUtf8();
}

} // namespace

QImage paintedImage(QSizeF size, double pixelRatio, const QColor& background,
                    const Drawing& drawing) {
    QImage image((size * pixelRatio).toSize(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw ExportError(
            translated(phrase("Export", "There is not enough memory for a picture of this size.")));
    }
    image.fill(background);
    // A device's ratio lets the painter use its cached pixels, but cannot be less than 1.
    image.setDevicePixelRatio(std::max(pixelRatio, 1.0));
    QPainter painter(&image);
    if (pixelRatio < 1) {
        painter.scale(pixelRatio, pixelRatio);
    }
    prepare(painter);
    drawing(painter);
    painter.end();
    image.setDevicePixelRatio(1);
    return image;
}

QImage imageOf(const Pages& pages, int page, double pixelRatio, const Progress& progress) {
    return paintedImage(pages.size, pixelRatio, pages.background,
                        [&](QPainter& painter) { paintPage(painter, pages, page, progress); });
}

QByteArray pngOf(const Pages& pages, const Progress& progress) {
    constexpr int dotsPerMetre = 3780;
    QImage image = imageOf(pages, 0, pages.pixelRatio, progress);
    // Or the screen's resolution would go into the file.
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        throw ExportError(translated(phrase("Export", "The picture could not be encoded.")));
    }
    return buffer.data();
}

QByteArray svgOf(const Pages& pages, const Progress& progress) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(pages.size.toSize());
    generator.setResolution(static_cast<int>(Pages::unitsPerInch));
    QPainter painter(&generator);
    prepare(painter);
    painter.fillRect(QRectF({}, pages.size), pages.background);
    paintPage(painter, pages, 0, progress);
    painter.end();
    return tidied(buffer.data(), pages);
}

QByteArray pdfOf(const Pages& pages, const Progress& progress) {
    constexpr double pointsPerInch = 72;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(shortLine(pages.title));
    writer.setCreator("Caracole");
    writer.setPageSize(QPageSize(pages.size * pointsPerInch / Pages::unitsPerInch, QPageSize::Point,
                                 {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintPages(writer, pages, progress);
    return buffer.data();
}

void paintPages(QPagedPaintDevice& device, const Pages& pages, const Progress& progress) {
    const auto require = [](bool succeeded) {
        if (!succeeded) {
            throw ExportError(translated(phrase("Export", "The printer did not take the pages.")));
        }
    };
    QPainter painter;
    require(painter.begin(&device));
    if (pages.background != Qt::white) {
        painter.fillRect(0, 0, device.width(), device.height(), pages.background);
    }
    const double scale =
        std::min(device.width() / pages.size.width(), device.height() / pages.size.height());
    painter.scale(scale, scale);
    prepare(painter);
    for (int page = 0; page < pages.count(); ++page) {
        progress.reach(Progress::Phase::Drawing, page, pages.count());
        require(page == 0 || device.newPage());
        paintPage(painter, pages, page, progress);
    }
    require(painter.end());
}

} // namespace caracole::exporting
