// A depth-first search that never enters a node twice, and that follows Warnsdorff's rule: go to
// the neighbour with the fewest ways on. Each branch of its tree is an open route, and each edge
// back to an ancestor closes one. If a cycle passes the root, some edge leads back to the root.
// A fixed last node is never entered, so that every branch beside it can end there.

#include "solver/puzzles/tour/search.h"

#include <algorithm>

namespace caracole::tour {
namespace {

class WarnsdorffTree {
public:
    WarnsdorffTree(const Terrain& terrain, SearchContext& context)
        : terrain_(terrain), graph_(terrain.graph()), context_(context),
          visits_(graph_.size(), context.memory()) {
        for (int node = 0; node < graph_.size(); ++node) {
            visits_[node].waysOn = graph_.degree(node);
        }
    }

    void growFrom(std::span<const int> beginning) {
        if (isEntered(beginning.front())) {
            return;
        }
        int node = none;
        for (const int next : beginning) {
            enter(next, node);
            node = next;
        }
        for (const int stop = visits_[node].parent; node != stop;) {
            const int next = tightestNeighbour(node);
            if (next != none) {
                enter(next, node);
            }
            node = next != none ? next : visits_[node].parent;
        }
    }

    Vector<int> longestRoute() const {
        Vector<int> route(longest_, context_.memory());
        for (int index = longest_ - 1, node = last_; index >= 0; --index) {
            route[index] = node;
            node = visits_[node].parent;
        }
        if (terrain_.last() != none && longest_ > 0) {
            route.push_back(terrain_.last());
        }
        return route;
    }

private:
    struct Visit {
        int parent = none;
        /// Counts from 1 at the root.
        int depth = 0;
        int waysOn = 0;
    };

    bool isEntered(int node) const { return visits_[node].depth > 0; }

    int tightestNeighbour(int node) const {
        int best = none;
        for (const Arc arc : graph_.arcs(node)) {
            if (!isEntered(arc.to) && arc.to != terrain_.last() &&
                (best == none || visits_[arc.to].waysOn < visits_[best].waysOn)) {
                best = arc.to;
            }
        }
        return best;
    }

    void enter(int node, int parent) {
        context_.poll(graph_.degree(node) + 1);
        visits_[node].parent = parent;
        visits_[node].depth = parent == none ? 1 : visits_[parent].depth + 1;
        const bool isClosed = terrain_.rules().mustClose;
        int length = isClosed || terrain_.last() != none ? 0 : visits_[node].depth;
        for (const Arc arc : graph_.arcs(node)) {
            --visits_[arc.to].waysOn;
            const bool mayClose = terrain_.first() == none || terrain_.first() == arc.to;
            if (arc.to == terrain_.last()) {
                length = visits_[node].depth;
            } else if (isClosed && mayClose && arc.to != parent && isEntered(arc.to)) {
                length = std::max(length, visits_[node].depth - visits_[arc.to].depth + 1);
            }
        }
        if (length > longest_) {
            longest_ = length;
            last_ = node;
        }
    }

    const Terrain& terrain_;
    const Graph& graph_;
    SearchContext& context_;
    Vector<Visit> visits_;
    int longest_ = 0;
    int last_ = none;
};

} // namespace

void offerFirstRoute(const Terrain& terrain, SearchContext& context) {
    WarnsdorffTree tree(terrain, context);
    if (terrain.first() != none) {
        tree.growFrom(terrain.beginning());
    } else {
        for (int node = 0; node < terrain.graph().size(); ++node) {
            tree.growFrom({&node, 1});
        }
    }
    terrain.offer(tree.longestRoute());
}

} // namespace caracole::tour
