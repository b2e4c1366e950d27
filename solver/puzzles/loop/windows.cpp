// A window is swept with the rest of the loop held fixed, so the loop never gets shorter. Ties are
// broken at random and the windows lie differently on each pass, so equally long loops keep
// changing and the search seldom sticks.
//
// Cutting out a window means walking round the whole loop. So windows are cut from tiles, and only
// the few tiles from the whole patch.
#include "solver/puzzles/loop/drawing.h"

#include "solver/puzzles/loop/sweep.h"

#include <algorithm>

namespace caracole::loop {
namespace {

constexpr int overlap = 2;
constexpr int tileSide = 100;

struct Span {
    int first;
    int size;
};

/// Overlapping spans of at most this size that cover a side, from a random offset and either end.
std::vector<Span> spansOver(int whole, int size, Random& random) {
    if (whole <= size) {
        return {{0, whole}};
    }
    std::vector<Span> spans;
    const int stride = size - overlap;
    for (int first = -random.below(stride); first + overlap < whole; first += stride) {
        spans.push_back({std::max(first, 0), std::min(first + size, whole) - std::max(first, 0)});
    }
    if (random.percent(50)) {
        std::ranges::reverse(spans);
    }
    return spans;
}

std::vector<Rectangle> coverOf(const Patch& patch, int rows, int columns, Random& random) {
    std::vector<Rectangle> parts;
    const std::vector<Span> across = spansOver(patch.columns(), columns, random);
    for (const Span down : spansOver(patch.rows(), rows, random)) {
        for (const Span along : across) {
            parts.push_back({{down.first, along.first}, down.size, along.size});
        }
    }
    return parts;
}

/// A window with more ports than a frontier can hold is taken in two halves.
void improveWindow(Patch& tile, const Rectangle& part, Random& random, SearchContext& context) {
    if (!tile.firstVisited(part)) {
        return;
    }
    Patch window = tile.cut(part, context);
    if (!canSweep(window)) {
        const int half = (part.rows + overlap) / 2;
        for (const int top : {0, part.rows - half}) {
            improveWindow(tile, {part.toOuter({top, 0}), half, part.columns}, random, context);
        }
        return;
    }
    const SweepPlan plan{.colour = random.below(2), .shortest = window.length(), .ties = &random};
    if (sweep(window, plan, context)) {
        tile.paste(window, part.corner);
    }
}

/// The rectangle round all required squares and a margin, if the loop misses any of them.
std::optional<Rectangle> surroundingsOfMissed(const Patch& patch) {
    constexpr int margin = 5;
    Extent extent;
    bool isAnyMissed = false;
    for (int index = 0; index < patch.area(); ++index) {
        if (patch[index].isRequired) {
            const auto [row, column] = patch.square(index);
            extent.add({std::max(row - margin, 0), std::max(column - margin, 0)});
            extent.add({std::min(row + margin, patch.rows() - 1),
                        std::min(column + margin, patch.columns() - 1)});
            isAnyMissed = isAnyMissed || patch[index].taken == 0;
        }
    }
    return isAnyMissed ? std::optional(extent.rectangle()) : std::nullopt;
}

} // namespace

void improveInWindows(Patch& patch, int width, Random& random, SearchContext& context,
                      const std::function<void()>& afterTile) {
    // About half the rim is ports, and they must fit the frontier beside the window's columns.
    const int height = 56 - width * 3 / 2;
    for (const Rectangle& part : coverOf(patch, tileSide, tileSide, random)) {
        if (!patch.firstVisited(part)) {
            continue;
        }
        Patch tile = patch.cut(part, context);
        for (const Rectangle& window : coverOf(tile, height, width, random)) {
            improveWindow(tile, window, random, context);
        }
        patch.paste(tile, part.corner);
        afterTile();
    }
}

void rerouteThroughRequired(Patch& patch, SearchContext& context) {
    constexpr int largestSide = 16;
    const std::optional<Rectangle> part = surroundingsOfMissed(patch);
    if (!part) {
        return;
    }
    if (std::max(part->rows, part->columns) <= largestSide && patch.firstVisited(*part)) {
        if (Patch window = patch.cut(*part, context);
            canSweep(window) && sweep(window, {}, context)) {
            patch.paste(window, part->corner);
            return;
        }
    }
    patch.eraseLoop();
}

} // namespace caracole::loop
