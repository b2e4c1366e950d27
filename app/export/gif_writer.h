#pragma once

#include "app/export/gif_palette.h"

#include <QByteArray>
#include <QImage>

#include <memory>

struct GifFileType;

namespace caracole::exporting {

/// Encodes a looping GIF in memory. A frame stores only the rectangle that changed, and within it
/// only the pixels that did. Every function throws `ExportError` if giflib fails.
class GifWriter {
public:
    /// The palette has had its samples.
    GifWriter(QSize size, GifPalette palette);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// The frame is in the format RGB32, and is shown for so many hundredths of a second.
    void add(const QImage& frame, int hundredths);
    QByteArray finish();

private:
    QRect changedRect(const QImage& frame) const;

    GifPalette palette_;
    QImage previous_;
    /// The index that a viewer shows at each pixel.
    std::vector<std::uint8_t> shown_;
    QByteArray bytes_;
    /// After `bytes_`, since closing it writes there.
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
};

} // namespace caracole::exporting
