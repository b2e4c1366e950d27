#include "tests/solver/loop/engines.h"

#include "solver/puzzles/loop/regions.h"
#include "solver/puzzles/loop/sweep.h"
#include "tests/support/boards.h"

namespace caracole::loop {
namespace {

void runOnRegions(const SearchStart& position, SearchContext& context,
                  const std::function<void(Patch&, SearchContext&)>& action) {
    const Regions regions(position, context);
    for (const Region& region : regions.list()) {
        Canvas canvas = regions.canvasOf(region, context);
        action(canvas.patch, context);
        canvas.offer(position.played, context);
    }
}

void sweepBothColours(Patch& patch, SearchContext& context) {
    const int first = longestOfColour(patch, 0, context);
    sweep(patch, {.colour = 1, .shortest = first}, context);
}

} // namespace

Outcome onEachRegion(const Sample& sample,
                     const std::function<void(Patch&, SearchContext&)>& action) {
    return solveWith([&](const SearchStart& position,
                         SearchContext& context) { runOnRegions(position, context, action); },
                     sample.puzzle, {.played = sample.played});
}

Outcome sweepAlone(const Sample& sample) {
    const auto search = [](const SearchStart& position, SearchContext& context) {
        runOnRegions(position, context, sweepBothColours);
        context.proveNoBetter(Message::verbatim("swept"));
    };
    return solveWith(search, sample.puzzle, {.played = sample.played});
}

int longestOfColour(Patch& patch, int colour, SearchContext& context) {
    return sweep(patch, {.colour = colour}, context) ? patch.length() : 0;
}

Sample plainSample(int rows, int columns) {
    return {testing::makePuzzle("loop", Board(rows, columns)), {}};
}

} // namespace caracole::loop
