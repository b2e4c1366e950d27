#include "solver/puzzles/swap/move_counts/arcs.h"

#include <algorithm>

namespace caracole::swapping {

Arcs::Arcs(const Task& task)
    : arcs_(task.memory()), touching_(task.graph().size(), task.memory()),
      start_(task.contents(task.start())), goal_(task.contents(task.goal())) {
    for (int from = 0; from < task.graph().size(); ++from) {
        task.forEachReach(from, [&](int to) {
            task.context().poll(task.kindCount());
            for (int kind = 0; kind < task.kindCount(); ++kind) {
                touching_[from].push_back(size());
                touching_[to].push_back(size());
                arcs_.push_back({kind, from, to});
            }
            return true;
        });
    }
}

std::int64_t Arcs::mostFor(const Task& task) {
    const int longestLine = std::max(task.board().rows(), task.board().columns());
    const std::int64_t reach =
        std::ssize(task.piece().steps()) * (task.slides() ? (longestLine + 1) / 2 : 1);
    return reach * task.graph().size() * task.kindCount();
}

} // namespace caracole::swapping
