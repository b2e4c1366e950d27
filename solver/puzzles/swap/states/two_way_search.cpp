// Bidirectional heuristic search, BAE* (Sadhukhan, 2013).
//
// Each end expands its states in the order of
//
//     priority = 2 × depth + estimate to the far end − estimate back to its own end.
//
// A step changes each estimate by at most 1 in the helpful direction, so priorities never fall
// along a path: this is Dijkstra's algorithm on reweighted steps. A solution not yet found passes
// through an open state of each end, and its length is at least half the sum of their priorities.
// A state is dropped if its depth and its estimate together reach the best solution's length. With
// plays, so is a state that has none to spare although a piece must leave its goal again.
//
// Moves can be taken back, so the goal's end uses the same rules. Where the goal is the start with
// kinds exchanged in pairs, one end serves as both.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/estimator.h"
#include "solver/puzzles/swap/lineup.h"
#include "solver/puzzles/swap/reasons.h"
#include "solver/puzzles/swap/states/state_tree.h"
#include "solver/puzzles/swap/states/walls.h"
#include "solver/puzzles/swap/task.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

/// Where the goal is the start with kinds exchanged in pairs, as when the colours change places, a
/// search from the goal would only repeat the one from the start under other names.
class Mirror {
public:
    /// None if the goal is no such image, or if the rules tell the two ends apart.
    static std::optional<Mirror> of(const Task& task) {
        if (task.hasTurns() || task.pieceInPlay() || startsUnsafe(task)) {
            return std::nullopt;
        }
        Mirror mirror;
        for (int kind = 0; kind < task.kindCount(); ++kind) {
            const auto takesOver = [&](int other) {
                return std::ranges::equal(task.nodesOf(other, task.goal()),
                                          task.nodesOf(kind, task.start()));
            };
            int heir = 0;
            while (heir < task.kindCount() && !takesOver(heir)) {
                ++heir;
            }
            if (heir == task.kindCount()) {
                return std::nullopt;
            }
            for (int piece = task.firstPiece(heir); piece < task.firstPiece(heir + 1); ++piece) {
                mirror.originals_.push_back(piece);
            }
        }
        // A meeting is looked up one way only, so the renaming must be its own inverse.
        for (int piece = 0; piece < task.pieceCount(); ++piece) {
            if (mirror.originals_[mirror.originals_[piece]] != piece) {
                return std::nullopt;
            }
        }
        return mirror;
    }

    /// Renames the kinds in the way that turns the goal into the start.
    void reflect(const Placement& placement, Placement& image) const {
        image.resize(placement.size());
        std::ranges::transform(originals_, image.begin(),
                               [&](int piece) { return placement[piece]; });
    }

private:
    /// For each piece of the image, the piece whose node it takes.
    std::vector<int> originals_;
};

/// The search from one end. Its states' movers are those who move next in its own direction.
struct End {
    End(const Task& task, const Placement& own, const Placement& far, Distances& distances)
        : ahead(task, far, distances), behind(task, own, distances), walls(task, far), tree(task),
          depths(task.memory()), open(task.memory()) {}

    struct Open {
        int id;
        int depth;
    };

    int leastPriority() const { return open.begin()->first; }
    std::size_t nextLayerSize() const { return open.begin()->second.size(); }

    Open pop() {
        auto& layer = open.begin()->second;
        const Open next = layer.back();
        layer.pop_back();
        if (layer.empty()) {
            open.erase(open.begin());
        }
        return next;
    }

    Estimator ahead;
    Estimator behind;
    Walls walls;
    StateTree tree;
    std::pmr::deque<int> depths;
    std::pmr::map<int, std::pmr::deque<Open>> open;
};

class TwoWaySearch final : public Engine {
public:
    TwoWaySearch(const Task& task, Distances& distances)
        : task_(task), lineup_(task), mirror_(Mirror::of(task)),
          forward_(task, task.start(), task.goal(), distances) {
        if (!mirror_) {
            backward_.emplace(task, task.goal(), task.start(), distances);
            addGoals();
        }
        addStarts();
    }

    bool advance() override {
        End& backward = opposite(forward_);
        if (forward_.open.empty() || backward.open.empty()) {
            concludeExhausted();
            return false;
        }
        const int priorities = forward_.leastPriority() + backward.leastPriority();
        if (active_ == nullptr || priorities > priorities_) {
            priorities_ = priorities;
            proveExhausted(task_, needs_, (priorities_ + 1) / 2);
            active_ = forward_.nextLayerSize() <= backward.nextLayerSize() ? &forward_ : &backward;
        }
        expandNext(*active_);
        return !task_.context().isSettled();
    }

private:
    End& opposite(const End& end) { return &end == &forward_ && backward_ ? *backward_ : forward_; }

    void addGoals() {
        lineup_.arrange(task_.goal());
        if (task_.mustStaySafe() && lineup_.findAttack()) {
            return;
        }
        const int mover = task_.firstMover();
        const int lastMover = shortest_ % 2 == 1 ? mover : nextMover(mover);
        addRoot(*backward_, {task_.goal(), lastMover});
        if (task_.hasTurns() && !task_.hasParity()) {
            addRoot(*backward_, {task_.goal(), nextMover(lastMover)});
        }
    }

    // The start may be unsafe, and then the goal's end could never step onto it. So it is left at
    // once, and the ends meet beyond it.
    void addStarts() {
        const State start{task_.start(), task_.firstMover()};
        addRoot(forward_, start);
        expandNext(forward_);
        if (const auto piece = task_.pieceInPlay()) {
            for (const int to : lineup_.destinations(*piece)) {
                tryStep(forward_, 0, 0, *piece, {start.placement[*piece], to});
            }
        }
    }

    void addRoot(End& end, const State& root) {
        const int ahead = end.ahead.arrange(root.placement, root.mover).length;
        const int behind = end.behind.arrange(root.placement, nextMover(root.mover)).length;
        const int id = end.tree.insert(root, StateTree::noParent).id;
        end.depths.push_back(0);
        end.open[ahead - behind].push_back({id, 0});
        lookForMeeting(end, id, root);
    }

    void expandNext(End& end) {
        const End::Open next = end.pop();
        if (next.depth != end.depths[next.id]) {
            return; // it was reached by a shorter way since
        }
        end.tree.unpack(next.id, state_);
        lineup_.arrange(state_.placement);
        const Estimate ahead = end.ahead.arrange(state_.placement, state_.mover);
        if (task_.countsPlays() && next.depth > 0 && isWalledIn(end, next.depth, ahead)) {
            return;
        }
        end.behind.arrange(state_.placement, nextMover(state_.mover));
        lineup_.forEachStep(state_.mover, [&](int piece, Step step) {
            tryStep(end, next.id, next.depth + 1, piece, step);
        });
    }

    /// Whether `state_` has no play to spare, yet a piece that has arrived must move again.
    bool isWalledIn(End& end, int depth, const Estimate& ahead) const {
        return !canImprove(end, depth + ahead.strays + 1) &&
               end.walls.countStranded(state_.placement) > 0;
    }

    /// Seen from the goal, the last play may turn out to be the one under way, which is free.
    bool canImprove(const End& end, int length) const {
        const int freePlays = task_.pieceInPlay() && &end != &forward_ ? 1 : 0;
        return length - freePlays < task_.lengthToBeat();
    }

    /// Steps from `state_`, whose number is `parent`, to a state at `depth`.
    void tryStep(End& end, int parent, int depth, int piece, Step step) {
        child_.follow(task_, state_, piece, step.to);
        const int ahead = end.ahead.after(piece, step, child_.mover).length;
        if (!canImprove(end, depth + ahead)) {
            return;
        }
        const auto [id, isNew] = end.tree.insert(child_, parent);
        if (isNew) {
            end.depths.push_back(depth);
        } else if (depth < end.depths[id]) {
            end.depths[id] = depth;
            end.tree.setParent(id, parent);
        } else {
            return;
        }
        const int behind = end.behind.after(piece, step, state_.mover).length;
        end.open[2 * depth + ahead - behind].push_back({id, depth});
        lookForMeeting(end, id, child_);
    }

    void lookForMeeting(const End& end, int id, const State& state) {
        if (mirror_) {
            mirror_->reflect(state.placement, twin_.placement);
        } else {
            twin_.placement = state.placement;
            twin_.mover = nextMover(state.mover);
        }
        End& other = opposite(end);
        const std::optional<int> twin = other.tree.find(twin_);
        if (!twin || end.depths[id] + other.depths[*twin] >= task_.lengthToBeat()) {
            return;
        }
        const bool isForward = &end == &forward_;
        Steps steps = forward_.tree.pathTo(isForward ? id : *twin);
        appendReversed(opposite(forward_).tree.pathTo(isForward ? *twin : id), steps);
        offerSteps(task_, steps);
    }

    void concludeExhausted() const {
        task_.context().proveNoBetter(task_.context().best()
                                          ? reason::exhaustion(task_, needs_, task_.lengthToBeat())
                                          : reason::noWay());
    }

    const Task& task_;
    Lineup lineup_;
    std::optional<Mirror> mirror_;
    End forward_;
    std::optional<End> backward_;
    /// The first estimate, which has the parity of every solution.
    int shortest_ = forward_.ahead.arrange(task_.start(), task_.firstMover()).length;
    Needs needs_ = forward_.ahead.needs();
    /// The end that is working off its least priority, and the sum of both ends' when it began.
    End* active_ = nullptr;
    int priorities_ = 0;
    State state_;
    State child_;
    State twin_;
};

} // namespace

std::unique_ptr<Engine> twoWaySearch(const Task& task, Distances& distances) {
    return std::make_unique<TwoWaySearch>(task, distances);
}

} // namespace caracole::swapping
