#include "app/export/gif_writer.h"

#include "app/common/wording.h"
#include "app/export/progress.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <string_view>
#include <utility>

namespace caracole::exporting {
namespace {

void requireGif(bool succeeded) {
    if (!succeeded) {
        throw ExportError(translated(phrase("Export", "The picture could not be encoded.")));
    }
}

int appendGifBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void putEndlessLoop(GifFileType* gif) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    requireGif(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(gif, application.size(), application.data()) == GIF_OK &&
               EGifPutExtensionBlock(gif, endless.size(), endless.data()) == GIF_OK &&
               EGifPutExtensionTrailer(gif) == GIF_OK);
}

const QRgb* pixelsOf(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

/// Squared, and weighted roughly as the eye weighs the three.
int colourDistance(QRgb first, QRgb second) {
    const int red = qRed(first) - qRed(second);
    const int green = qGreen(first) - qGreen(second);
    const int blue = qBlue(first) - qBlue(second);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

} // namespace

GifWriter::GifWriter(QSize size, GifPalette palette)
    : palette_(std::move(palette)),
      shown_(static_cast<std::size_t>(size.width()) * size.height(), GifPalette::transparent),
      gif_(EGifOpen(&bytes_, appendGifBytes, nullptr),
           [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }) {
    constexpr int bits = 8;
    requireGif(gif_ != nullptr);
    std::array<GifColorType, 1 << bits> table{};
    std::size_t index = 0;
    for (const QRgb colour : palette_.choose()) {
        table[index++] = {static_cast<GifByteType>(qRed(colour)),
                          static_cast<GifByteType>(qGreen(colour)),
                          static_cast<GifByteType>(qBlue(colour))};
    }
    const ColorMapObject map{1 << bits, bits, false, table.data()};
    EGifSetGifVersion(gif_.get(), true);
    requireGif(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), bits, 0, &map) == GIF_OK);
    putEndlessLoop(gif_.get());
}

QRect GifWriter::changedRect(const QImage& frame) const {
    if (previous_.isNull()) {
        return frame.rect();
    }
    QRect changed;
    for (int y = 0; y < frame.height(); ++y) {
        const QRgb* now = pixelsOf(frame, y);
        const QRgb* before = pixelsOf(previous_, y);
        if (std::memcmp(now, before, frame.width() * sizeof(QRgb)) == 0) {
            continue;
        }
        int left = 0;
        int right = frame.width() - 1;
        while (now[left] == before[left]) {
            ++left;
        }
        while (now[right] == before[right]) {
            --right;
        }
        changed |= QRect(left, y, right - left + 1, 1);
    }
    // A frame needs a pixel even if it only passes time.
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

void GifWriter::add(const QImage& frame, int hundredths) {
    const QRect rect = changedRect(frame);
    const bool isFirst = previous_.isNull();
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths,
                                       isFirst ? NO_TRANSPARENT_COLOR : GifPalette::transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    requireGif(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(),
                                extension.data()) == GIF_OK &&
               EGifPutImageDesc(gif_.get(), rect.x(), rect.y(), rect.width(), rect.height(), false,
                                nullptr) == GIF_OK);

    const int width = rect.width();
    std::vector<GifPixelType> line(width);
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const QRgb* now = pixelsOf(frame, y) + rect.left();
        const QRgb* before = isFirst ? nullptr : pixelsOf(previous_, y) + rect.left();
        std::uint8_t* shown = &shown_[static_cast<std::size_t>(y) * frame.width() + rect.left()];
        GifPixelType* stored = line.data();
        for (int x = 0; x < width; ++x) {
            const std::uint8_t index = !isFirst && now[x] == before[x] ? shown[x]
                                       : x > 0 && now[x] == now[x - 1] ? shown[x - 1]
                                                                       : palette_.indexOf(now[x]);
            stored[x] = index == shown[x] ? GifPalette::transparent : index;
            shown[x] = index;
        }
        requireGif(EGifPutLine(gif_.get(), stored, width) == GIF_OK);
    }
    previous_ = frame;
}

QByteArray GifWriter::finish() {
    gif_.reset();
    return bytes_;
}

void GifPalette::sample(const QImage& frame) {
    const int width = frame.width();
    for (int y = 0; y < frame.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(frame.constScanLine(y));
        for (int x = 0; x < width;) {
            const int first = x;
            while (x < width && line[x] == line[first]) {
                ++x;
            }
            counts_[line[first]] += x - first;
        }
    }
}

// Each round takes the colour that is served worst so far: its distance from the nearest chosen
// one, weighted by its use. The weight grows slowly, or the edges of shapes would get no colours.
const std::vector<QRgb>& GifPalette::choose() {
    struct Candidate {
        QRgb colour;
        double weight;
        int distance;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(counts_.size());
    for (const auto& [colour, count] : counts_) {
        candidates.push_back({colour, std::pow(count, 0.75), std::numeric_limits<int>::max()});
    }
    // The order of a hash table would decide ties differently from one library to another.
    std::sort(
        candidates.begin(), candidates.end(),
        [](const Candidate& one, const Candidate& other) { return one.colour < other.colour; });
    while (colours_.size() < std::min<std::size_t>(transparent, candidates.size())) {
        QRgb worst = 0;
        double worstError = 0;
        for (Candidate& candidate : candidates) {
            if (!colours_.empty()) {
                candidate.distance =
                    std::min(candidate.distance, colourDistance(candidate.colour, colours_.back()));
            }
            if (const double error = candidate.weight * candidate.distance; error > worstError) {
                worstError = error;
                worst = candidate.colour;
            }
        }
        colours_.push_back(worst);
    }
    return colours_;
}

std::uint8_t GifPalette::indexOf(QRgb colour) {
    const auto [entry, isNew] = indexes_.try_emplace(colour);
    if (isNew) {
        const auto nearest =
            std::min_element(colours_.begin(), colours_.end(), [&](QRgb one, QRgb other) {
                return colourDistance(one, colour) < colourDistance(other, colour);
            });
        entry->second = static_cast<std::uint8_t>(nearest - colours_.begin());
    }
    return entry->second;
}

} // namespace caracole::exporting
