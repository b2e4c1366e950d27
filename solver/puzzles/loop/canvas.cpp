#include "solver/puzzles/loop/canvas.h"

#include <algorithm>

namespace caracole::loop {

void Canvas::offer(const Solution& played, SearchContext& context) const {
    if (patch.length() <= context.best().value_or(0)) {
        return;
    }
    std::pmr::vector<Square> route = patch.route(context);
    for (Square& square : route) {
        square = corner + (isTransposed ? Offset{square.column, square.row}
                                        : Offset{square.row, square.column});
    }
    if (played.first) {
        std::rotate(route.begin(), std::ranges::find(route, *played.first), route.end());
    }
    route.push_back(route.front());
    if (!played.moves.empty() && route[1] != played.moves.front().to) {
        std::ranges::reverse(route);
    }
    Solution solution = Solution::along(route);
    context.poll(std::ssize(route));
    context.offer(std::move(solution));
}

} // namespace caracole::loop
