// The rule of Karp and Sipser (1981): a node with no more candidates than it needs may take them
// all at no loss. Only when there is no such node does the next one in order take any edge.

#include "solver/puzzles/tour/cycle/greedy.h"

#include <optional>

namespace caracole::tour {
namespace {

class GreedyFill {
public:
    GreedyFill(Cover& cover, SearchContext& context)
        : cover_(cover), graph_(cover.graph()), context_(context),
          spare_(graph_.size(), context.memory()), urgent_(context.memory()) {
        for (int node = 0; node < graph_.size(); ++node) {
            context.poll(graph_.degree(node));
            const auto candidates =
                std::ranges::count_if(graph_.arcs(node), [&](Arc arc) { return isCandidate(arc); });
            spare_[node] = static_cast<int>(candidates) + cover.degree(node) - 2;
            if (spare_[node] <= 0) {
                urgent_.push_back(node);
            }
        }
    }

    void run() {
        for (int next = 0; next < graph_.size();) {
            if (urgent_.empty()) {
                next += takeOneEdge(next) ? 0 : 1;
            } else if (const int node = urgent_.back(); !takeOneEdge(node)) {
                urgent_.pop_back();
            }
        }
    }

private:
    bool isCandidate(Arc arc) const {
        return cover_.degree(arc.to) < 2 && !cover_.has(arc.edge) && cover_.isFree(arc.edge);
    }

    bool takeOneEdge(int node) {
        context_.poll();
        if (cover_.degree(node) == 2) {
            return false;
        }
        std::optional<Arc> best;
        for (const Arc arc : graph_.arcs(node)) {
            if (isCandidate(arc) && (!best || spare_[arc.to] < spare_[best->to])) {
                best = arc;
            }
        }
        if (best) {
            cover_.flip(best->edge);
            withdrawIfFull(node);
            withdrawIfFull(best->to);
        }
        return best.has_value();
    }

    void withdrawIfFull(int node) {
        if (cover_.degree(node) < 2) {
            return;
        }
        context_.poll(graph_.degree(node));
        for (const Arc arc : graph_.arcs(node)) {
            if (isCandidate(arc) && --spare_[arc.to] == 0) {
                urgent_.push_back(arc.to);
            }
        }
    }

    Cover& cover_;
    const Graph& graph_;
    SearchContext& context_;
    /// How many more candidates a node has than it needs.
    Vector<int> spare_;
    Vector<int> urgent_;
};

} // namespace

void fillGreedily(Cover& cover, SearchContext& context) {
    GreedyFill(cover, context).run();
}

} // namespace caracole::tour
