#include "solver/puzzles/loop/canvas.h"

#include <algorithm>

namespace caracole::loop {

void Canvas::offer(const Solution& played, SearchContext& context) const {
    const std::optional<Square> start = patch.firstVisited(patch.whole());
    const int length = patch.length();
    if (!start || !context.wouldImprove(length)) {
        return;
    }
    std::pmr::vector<Square> route(context.memory());
    route.reserve(length + 1);
    Square square = *start;
    do {
        route.push_back(corner + (isTransposed ? Offset{square.column, square.row}
                                               : Offset{square.row, square.column}));
        square = beyond(square, patch[square].taken & exitsOf(square));
    } while (square != *start);
    if (played.first) {
        std::ranges::rotate(route, std::ranges::find(route, *played.first));
    }
    route.push_back(route.front());
    if (!played.moves.empty() && route[1] != played.moves.front().to) {
        std::ranges::reverse(route);
    }
    context.poll(length);
    context.offer(Solution::along(route));
}

} // namespace caracole::loop
