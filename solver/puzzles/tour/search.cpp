#include "solver/puzzles/tour/search.h"

#include "solver/puzzles/tour/first_route.h"

namespace caracole::tour {

void search(const Position& position, SearchContext& context) {
    offerFirstRoute(Terrain(position, context), context);
}

} // namespace caracole::tour
