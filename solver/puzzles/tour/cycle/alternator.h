#pragma once

#include "solver/puzzles/tour/cycle/cover.h"
#include "solver/search/random.h"

#include <limits>

namespace caracole::tour {

/// Breadth-first search along alternating paths: from a node that has room, an edge outside the
/// cover, then one inside, and so on. Flipping such a path changes only the degrees of its ends.
/// The source gains an edge, and the goal gains one or loses one.
///
/// No node is entered twice. With sides that misses no goal; without, it may.
class Alternator {
public:
    static constexpr int anyDistance = std::numeric_limits<int>::max();

    Alternator(Cover& cover, Random& random, SearchContext& context)
        : cover_(cover), random_(random), context_(context),
          visits_(cover.graph().size(), context.memory()), queue_(context.memory()) {}

    Cover& cover() { return cover_; }

    void clear();
    void addSource(int node);
    void restartFrom(int node) {
        clear();
        addSource(node);
    }

    /// Searches on from at most `reach` nodes. Returns the next goal, or `none`.
    template <typename MayGain, typename MayLose>
    int findGoal(MayGain mayGain, MayLose mayLose, int reach = anyDistance) {
        while (!isExhausted() && next_ < reach) {
            const int from = queue_[next_++];
            if (visits_[visits_[from].source].edge == spent) {
                continue;
            }
            if (const int goal = expand(from, mayGain, mayLose); goal != none) {
                return goal;
            }
        }
        return none;
    }

    /// Flips the path to a goal. Its source then finds no more, but the other sources go on.
    void flipPathTo(int goal);

    bool isExhausted() const { return next_ == std::ssize(queue_); }
    /// The sources, and the nodes that could give up an edge to them.
    std::span<const int> reached() const { return queue_; }

private:
    static constexpr int spent = -2;

    struct Visit {
        std::uint32_t search = 0;
        int source = none;
        /// How the node was entered: `none` at a source, until that is `spent`.
        int edge = none;
    };

    bool enter(Arc arc, int source) {
        if (visits_[arc.to].search == search_ || !cover_.isFree(arc.edge)) {
            return false;
        }
        visits_[arc.to] = {search_, source, arc.edge};
        return true;
    }

    template <typename MayGain, typename MayLose>
    int expand(int from, MayGain mayGain, MayLose mayLose) {
        const int source = visits_[from].source;
        const std::span<const Arc> arcs = cover_.graph().arcs(from);
        const int count = static_cast<int>(arcs.size());
        context_.poll(count);
        for (int left = count, at = random_.below(count); left > 0; --left) {
            at = at + 1 < count ? at + 1 : 0;
            const Arc outside = arcs[at];
            if (cover_.has(outside.edge) || !enter(outside, source)) {
                continue;
            }
            if (cover_.degree(outside.to) < 2 && mayGain(outside.to)) {
                return outside.to;
            }
            for (const Arc inside : cover_.held(outside.to)) {
                if (enter(inside, source)) {
                    queue_.push_back(inside.to);
                    if (mayLose(inside.to)) {
                        return inside.to;
                    }
                }
            }
        }
        return none;
    }

    Cover& cover_;
    Random& random_;
    SearchContext& context_;
    Vector<Visit> visits_;
    Vector<int> queue_;
    int next_ = 0;
    std::uint32_t search_ = 1;
};

/// The two simplest tests of a goal.
constexpr auto anyNode = [](int /*node*/) { return true; };
constexpr auto noNode = [](int /*node*/) { return false; };

} // namespace caracole::tour
