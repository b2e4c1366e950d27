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
    if (terrain.last() != none && terrain.last() == terrain.beginning().back()) {
        context.proveNoBetter(phrase("Game", "The route ends on %1.")
                                  .arg(terrain.board().name(terrain.square(terrain.last()))));
        return;
    }
    proveColourBound(terrain, context);
    runMethod(method::firstRoute, context, [&] { offerFirstRoute(terrain, context); });
    if (context.isSettled()) {
        return;
    }
    const Partition partition(terrain, context);
    if (terrain.last() != none && !partition.blocks().hasReached(terrain.last())) {
        proveLastOutOfReach(terrain, context);
        return;
    }
    proveSplitBound(partition, context);
    if (terrain.rules().mustClose) {
        searchClosed(partition, context);
    } else if (terrain.last() != none) {
        searchBetween(partition, context);
    } else if (partition.parts().empty()) {
        terrain.offer(std::array{0});
    } else {
        searchOpen(partition, context);
    }
}

} // namespace caracole::tour
