#pragma once

#include <QImage>

#include <cstdint>
#include <unordered_map>
#include <vector>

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

} // namespace caracole::exporting
