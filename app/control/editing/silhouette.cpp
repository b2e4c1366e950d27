#include "app/control/editing/silhouette.h"

#include <QBuffer>
#include <QFileInfo>
#include <QFontMetrics>
#include <QImageReader>
#include <QPainter>

#include <algorithm>
#include <span>

namespace caracole {
namespace {

constexpr int fullInk = 255;
constexpr QSize largestPicture(Board::largestSide, Board::largestSide);

std::span<const uchar> lineOf(const QImage& grey, int y) {
    return {grey.constScanLine(y), static_cast<std::size_t>(grey.width())};
}

int meanOfRim(const QImage& grey) {
    qint64 sum = 0;
    for (int x = 0; x < grey.width(); ++x) {
        sum += lineOf(grey, 0)[x] + lineOf(grey, grey.height() - 1)[x];
    }
    for (int y = 0; y < grey.height(); ++y) {
        sum += lineOf(grey, y).front() + lineOf(grey, y).back();
    }
    return static_cast<int>(sum / (2LL * (grey.width() + grey.height())));
}

std::pair<int, int> rangeOf(const QImage& grey) {
    std::pair range(fullInk, 0);
    for (int y = 0; y < grey.height(); ++y) {
        const auto [least, most] = std::ranges::minmax(lineOf(grey, y));
        range = {std::min<int>(range.first, least), std::max<int>(range.second, most)};
    }
    return range;
}

/// One channel of each pixel, as grey.
template <typename Channel> QImage channelOf(const QImage& picture, Channel channel) {
    QImage grey(picture.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < picture.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        std::transform(pixels, pixels + picture.width(), grey.scanLine(y), channel);
    }
    return grey;
}

QSize shrunkToFit(QSize size, QSize room) {
    return size.scaled(size.boundedTo(room), Qt::KeepAspectRatio).expandedTo({1, 1});
}

int levelOf(int percent) {
    return std::clamp(percent * fullInk / 100, 1, fullInk);
}

} // namespace

Silhouette::Silhouette(const QImage& picture) {
    if (picture.isNull()) {
        failure_ = tr("It is damaged, or of a kind that Caracole cannot read.");
        return;
    }
    const QImage colours = picture
                               .scaled(shrunkToFit(picture.size(), largestPicture),
                                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    // A cut-out is a figure whatever its colours, but a photo with rounded corners is no cut-out.
    ink_ = channelOf(colours, [](QRgb pixel) { return qAlpha(pixel); });
    const bool isCutOut = meanOfRim(ink_) < fullInk * 3 / 4;
    if (!isCutOut) {
        ink_ =
            channelOf(colours, [](QRgb pixel) { return qGray(pixel) + fullInk - qAlpha(pixel); });
    }
    const auto [least, most] = rangeOf(ink_);
    const bool isOnLight = !isCutOut && 2 * meanOfRim(ink_) > least + most;
    for (int y = 0; y < ink_.height(); ++y) {
        for (uchar& value : std::span(ink_.scanLine(y), ink_.width())) {
            const int contrast = isOnLight ? most - value : value - least;
            value = contrast * fullInk / std::max(most - least, 1);
        }
    }
}

Silhouette Silhouette::ofLetters(const QString& text) {
    constexpr int letterHeight = 160;
    QFont font;
    font.setBold(true);
    font.setPixelSize(letterHeight);
    // Accents and italic tails reach beyond the box that a font states.
    const QSize size =
        QFontMetrics(font).size(Qt::TextSingleLine, text) + QSize(letterHeight, letterHeight);
    QImage page(size, QImage::Format_RGB32);
    page.fill(Qt::black);
    QPainter painter(&page);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(page.rect(), Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.end();
    Silhouette letters;
    letters.ink_ = channelOf(page, [](QRgb pixel) {
        return std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    });
    return letters;
}

Silhouette Silhouette::ofFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile()) {
        return failed(tr("There is no such file."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return failed(file.errorString());
    }
    QImageReader reader(&file);
    return read(reader);
}

Silhouette Silhouette::ofData(QByteArray data) {
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    return read(reader);
}

bool Silhouette::isPicture(const QString& path) {
    // By its name alone: a FEN such as P2R/… begins just as a PGM picture does.
    return QImageReader::supportedImageFormats().contains(
        QFileInfo(path).suffix().toLower().toUtf8());
}

QString Silhouette::picturePatterns() {
    return "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
}

Silhouette Silhouette::read(QImageReader& reader) {
    // Qt's own limit is lower, and would make a sound picture seem damaged.
    constexpr int mostBytesToAPixel = 8;
    QImageReader::setAllocationLimit(mostMegapixels * mostBytesToAPixel);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.isValid() && qint64{size.width()} * size.height() > mostMegapixels * 1'000'000LL) {
        return failed(tr("It has %L1 × %L2 pixels, and the limit is %3 million in all.")
                          .arg(size.width())
                          .arg(size.height())
                          .arg(mostMegapixels));
    }
    if (!size.isEmpty()) {
        // A drawing is sharp at any size, however small it says it is.
        reader.setScaledSize(shrunkToFit(reader.format().startsWith("svg")
                                             ? size.scaled(largestPicture, Qt::KeepAspectRatio)
                                             : size,
                                         largestPicture));
    }
    Silhouette silhouette(reader.read());
    if (silhouette.failure_.isEmpty() && silhouette.figureBounds(1).isNull()) {
        return failed(tr("It is all of one colour, so it shows no shape."));
    }
    return silhouette;
}

Silhouette Silhouette::failed(const QString& why) {
    Silhouette none;
    none.failure_ = why;
    return none;
}

QRect Silhouette::figureBounds(int threshold) const {
    const auto isInked = [level = levelOf(threshold)](uchar value) { return value >= level; };
    QRect bounds;
    for (int y = 0; y < ink_.height(); ++y) {
        const std::span<const uchar> line = lineOf(ink_, y);
        if (const auto first = std::ranges::find_if(line, isInked); first != line.end()) {
            const auto end = std::find_if(line.rbegin(), line.rend(), isInked).base();
            bounds |=
                QRect(static_cast<int>(first - line.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return bounds;
}

int Silhouette::rowsToFit(int side) const {
    return shrunkToFit(figureBounds(Cut().threshold).size(), {side, side}).height();
}

std::optional<Board> Silhouette::board(const Cut& cut) const {
    QRect bounds = figureBounds(cut.threshold);
    if (bounds.isNull()) {
        return std::nullopt;
    }
    if (cut.isInverted) {
        // The ground keeps a rim of about one square, so that it goes all round the figure.
        bounds += QMargins() + bounds.height() / std::max(cut.rows - 2, 1);
    }
    const int columns = qRound(static_cast<double>(cut.rows) * bounds.width() / bounds.height());
    const QSize size = shrunkToFit({std::max(columns, 1), cut.rows}, largestPicture);
    const QImage cells = ink_.copy(bounds)
                             .convertToFormat(QImage::Format_RGB32)
                             .scaled(size, Qt::IgnoreAspectRatio,
                                     size.height() < bounds.height() ? Qt::SmoothTransformation
                                                                     : Qt::FastTransformation);
    Board board(size.height(), size.width(), letter::hole);
    for (int index = 0; index < board.area(); ++index) {
        const Square square = board.square(index);
        const bool isInked = qRed(cells.pixel(square.column, square.row)) >= levelOf(cut.threshold);
        if (isInked != cut.isInverted) {
            board.set(square, letter::empty);
        }
    }
    return board.squareCount() > 0 ? std::optional(board) : std::nullopt;
}

} // namespace caracole
