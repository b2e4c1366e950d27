#include "app/export/gif_palette.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace caracole::exporting {
namespace {

/// Squared, and weighted roughly as the eye weighs the three.
int colourDistance(QRgb first, QRgb second) {
    const int red = qRed(first) - qRed(second);
    const int green = qGreen(first) - qGreen(second);
    const int blue = qBlue(first) - qBlue(second);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

} // namespace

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
