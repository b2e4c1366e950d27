#pragma once

#include <QByteArray>
#include <QImage>

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

struct GifFileType;

namespace caracole::exporting {

/// One palette for a whole animation. A colour always gets the same index and is never dithered, so
/// nothing flickers and still areas do not change from frame to frame.
class GifPalette {
public:
    /// The index that no colour has, left for "as in the frame before".
    static constexpr std::uint8_t transparent = 255;

    /// Counts the colours of a frame in the format RGB32. Call it before the other two.
    void sample(const QImage& frame);
    /// Chooses at most 255 from those sampled. Those of flat areas are kept exactly.
    const std::vector<QRgb>& choose();
    std::uint8_t indexOf(QRgb colour);

private:
    std::unordered_map<QRgb, double> counts_;
    std::vector<QRgb> colours_;
    std::unordered_map<QRgb, std::uint8_t> indexes_;
};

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
