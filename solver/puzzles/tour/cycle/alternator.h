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

    void restartFrom(std::span<const int> sources);
    void restartFrom(int source) { restartFrom({&source, 1}); }

    /// Searches from at most `reach` nodes. Returns the nearest goal, or `none`.
    template <typename MayGain, typename MayLose>
    int findGoal(MayGain mayGain, MayLose mayLose, int reach = anyDistance) {
        while (!isExhausted() && next_ < reach) {
            if (const int goal = expand(queue_[next_++], mayGain, mayLose); goal != none) {
                return goal;
            }
        }
        return none;
    }

    /// Also follows paths that take up uncovered nodes, by adding two edges, and paths that drop
    /// optional nodes, by removing both of theirs: as few of those as it can.
    template <typename MayGain, typename MayLose>
    int findGoalAtALoss(MayGain mayGain, MayLose mayLose) {
        const auto gainOrPass = [&](int node) {
            if (cover_.degree(node) == 0) {
                queue_.push_back(node);
            }
            return mayGain(node);
        };
        int goal = findGoal(gainOrPass, mayLose);
        for (int widened = 0; goal == none && widened < next_;) {
            for (const int end = next_; goal == none && widened < end; ++widened) {
                context_.poll();
                goal =
                    cover_.isRequired(queue_[widened]) ? none : release(queue_[widened], mayLose);
            }
            goal = goal == none ? findGoal(gainOrPass, mayLose) : goal;
        }
        return goal;
    }

    void flipPathTo(int goal);

    bool hasEntered(int node) const { return visits_[node].search == search_; }
    bool isExhausted() const { return next_ == std::ssize(queue_); }
    /// The sources, and the nodes that could give up an edge to them.
    std::span<const int> reached() const { return queue_; }

private:
    struct Visit {
        std::uint32_t search = 0;
        /// How the node was entered: `none` at a source.
        int edge = none;
    };

    bool enter(Arc arc) {
        if (hasEntered(arc.to) || !cover_.isFree(arc.edge)) {
            return false;
        }
        visits_[arc.to] = {search_, arc.edge};
        return true;
    }

    template <typename MayGain, typename MayLose>
    int expand(int from, MayGain mayGain, MayLose mayLose) {
        const std::span<const Arc> arcs = cover_.graph().arcs(from);
        const int count = static_cast<int>(arcs.size());
        context_.poll(count);
        for (int left = count, at = random_.below(count); left > 0; --left) {
            at = at + 1 < count ? at + 1 : 0;
            const Arc outside = arcs[at];
            if (cover_.has(outside.edge) || !enter(outside)) {
                continue;
            }
            if (cover_.degree(outside.to) < 2 && mayGain(outside.to)) {
                return outside.to;
            }
            if (const int goal = release(outside.to, mayLose); goal != none) {
                return goal;
            }
        }
        return none;
    }

    /// Steps along a node's edges in the cover.
    template <typename MayLose> int release(int node, MayLose mayLose) {
        for (const Arc inside : cover_.held(node)) {
            if (enter(inside)) {
                queue_.push_back(inside.to);
                if (mayLose(inside.to)) {
                    return inside.to;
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
