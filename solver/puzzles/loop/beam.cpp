#include "solver/puzzles/loop/beam.h"

#include <algorithm>
#include <array>

namespace caracole::loop {
namespace {

constexpr int gradeCount = 512;

/// 0 for the best promise, and one more for each sixteenth of a square less.
int gradeOf(int promise, int bestPromise) {
    return std::min((bestPromise - promise) / (Outlook::parts / 16), gradeCount - 1);
}

} // namespace

Beam::Beam(const Strips& strips, int mostPartials, SearchContext& context)
    : outlook_(strips, context), mostPartials_(mostPartials), promises_(context.memory()) {}

void Beam::thin(Layer& layer, Square last, int swept, int shortest) {
    promises_.clear();
    promises_.reserve(layer.size());
    int bestPromise = 0;
    layer.keepIf([&](const Partial& partial) {
        const int promise = (swept - partial.loss) / (Partial::squareWorth / Outlook::parts) +
                            outlook_.after(last, partial.frontier);
        if (promise < shortest * Outlook::parts) {
            return false;
        }
        promises_.push_back(promise);
        bestPromise = std::max(bestPromise, promise);
        return true;
    });
    if (layer.size() <= mostPartials_) {
        return;
    }
    Threshold threshold = findThreshold(bestPromise);
    auto next = promises_.begin();
    layer.keepIf([&](const Partial& /*partial*/) {
        const int promise = *next++;
        const int grade = gradeOf(promise, bestPromise);
        if (grade < threshold.grade || (grade == threshold.grade && threshold.room-- > 0)) {
            return true;
        }
        droppedPromise_ = std::max(droppedPromise_, promise);
        return false;
    });
}

Beam::Threshold Beam::findThreshold(int bestPromise) {
    std::array<int, gradeCount> counts{};
    for (const int promise : promises_) {
        ++counts[gradeOf(promise, bestPromise)];
    }
    Threshold threshold{0, mostPartials_};
    while (counts[threshold.grade] < threshold.room) {
        threshold.room -= counts[threshold.grade++];
    }
    return threshold;
}

} // namespace caracole::loop
