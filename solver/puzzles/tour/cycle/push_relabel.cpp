// The push-relabel method of Goldberg and Tarjan (1988). A seeker, a node with room on the side
// that has less of it, takes an edge to the neighbour that lies nearest to room on the other side.
// If that neighbour is full it gives up an edge, and the node that loses this seeks in its turn.
// The distances are estimates that never overstate, and are measured afresh from time to time.

#include "solver/puzzles/tour/cycle/flow.h"

#include <limits>

namespace caracole::tour {
namespace {

class PushRelabel {
public:
    PushRelabel(Cover& cover, SearchContext& context)
        : cover_(cover), graph_(cover.graph()), context_(context),
          distances_(graph_.size(), context.memory()), queue_(context.memory()),
          seekers_(context.memory()) {
        std::array<int, 2> room{};
        for (int node = 0; node < graph_.size(); ++node) {
            room[graph_.side(node)] += cover_.hasRoom(node) ? 2 - cover.degree(node) : 0;
        }
        seekingSide_ = room[0] <= room[1] ? 0 : 1;
        isDone_ = room[seekingSide_] == 0;
    }

    void run() {
        while (!isDone_) {
            measureDistances();
            isDone_ = seekers_.empty();
            const std::size_t mostSteps = seekers_.size() + graph_.size() / 2;
            std::size_t step = 0;
            for (; step < seekers_.size() && step < mostSteps; ++step) {
                seek(seekers_[step]);
            }
            isDone_ = isDone_ || step == seekers_.size();
        }
    }

private:
    static constexpr int unreachable = std::numeric_limits<int>::max() / 2;

    /// The open edges by which a node can pass on its need, or by which it can be passed one.
    bool isUsable(Arc arc, bool isHeld) const {
        return cover_.has(arc.edge) == isHeld && cover_.isFree(arc.edge);
    }

    void measureDistances() {
        queue_.clear();
        seekers_.clear();
        context_.poll(graph_.size() / 8);
        for (int node = 0; node < graph_.size(); ++node) {
            const bool isGoal = graph_.side(node) != seekingSide_ && cover_.hasRoom(node);
            distances_[node] = isGoal ? 0 : unreachable;
            if (isGoal) {
                queue_.push_back(node);
            }
        }
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            const int node = queue_[next];
            const bool isSeeking = distances_[node] % 2 != 0;
            const auto arcs = isSeeking ? cover_.held(node) : graph_.arcs(node);
            context_.poll(std::ssize(arcs));
            for (const Arc arc : arcs) {
                if (distances_[arc.to] == unreachable && isUsable(arc, isSeeking)) {
                    distances_[arc.to] = distances_[node] + 1;
                    queue_.push_back(arc.to);
                }
            }
            if (isSeeking && cover_.hasRoom(node)) {
                seekers_.push_back(node);
            }
        }
    }

    /// The usable arc that leads nearest to room. The node's own distance follows from it.
    Arc relabel(int node, std::span<const Arc> arcs, bool isHeld) {
        context_.poll(std::ssize(arcs));
        Arc best{none, none};
        distances_[node] = unreachable;
        for (const Arc arc : arcs) {
            if (distances_[arc.to] + 1 < distances_[node] && isUsable(arc, isHeld)) {
                distances_[node] = distances_[arc.to] + 1;
                best = arc;
            }
        }
        return best;
    }

    void seek(int node) {
        while (cover_.degree(node) < 2) {
            const Arc taken = relabel(node, graph_.arcs(node), false);
            if (taken.edge == none) {
                return;
            }
            if (cover_.degree(taken.to) == 2) {
                const Arc given = relabel(taken.to, cover_.held(taken.to), true);
                if (distances_[taken.to] >= distances_[node]) {
                    seekers_.push_back(node);
                    return;
                }
                cover_.flip(given.edge);
                seekers_.push_back(given.to);
            }
            cover_.flip(taken.edge);
        }
    }

    Cover& cover_;
    const Graph& graph_;
    SearchContext& context_;
    int seekingSide_ = 0;
    bool isDone_ = false;
    Vector<int> distances_;
    Vector<int> queue_;
    Vector<int> seekers_;
};

} // namespace

void pushAndRelabel(Cover& cover, SearchContext& context) {
    PushRelabel(cover, context).run();
}

} // namespace caracole::tour
