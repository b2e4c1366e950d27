// The longest tour. Cheap steps come first, and any of them may settle the puzzle: a count of the
// colours, a route by Warnsdorff's rule, and the parts into which the board splits. After that the
// board is cut into blocks, and each block becomes a search for a longest cycle (see cycle/).

#include "solver/puzzles/tour/search.h"

#include "solver/puzzles/tour/methods.h"
#include "solver/puzzles/tour/reasons.h"
#include "solver/search/scheduler.h"

namespace caracole::tour {

void search(const SearchStart& position, SearchContext& context) {
    const Terrain terrain(position, context);
    if (terrain.graph().size() == 0) {
        context.proveImpossible(phrase("Tour", "The board has no square to visit."));
        return;
    }
    proveColourBound(terrain, context);
    runMethod(method::firstRoute, context, [&] { offerFirstRoute(terrain, context); });
    if (context.isSettled()) {
        return;
    }
    const Partition partition(terrain, context);
    proveSplitBound(partition, context);
    if (terrain.rules().mustClose) {
        searchClosed(partition, context);
    } else if (partition.parts().empty()) {
        terrain.offer(std::array{0});
    } else {
        searchOpen(partition, context);
    }
}

} // namespace caracole::tour
