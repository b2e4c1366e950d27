// Branch and cut on how often each move is made, with the order left for last.
//
// For each target length from the lower bound up, a depth-first search either finds a solution or
// refutes the length. A node solves the linear program and adds cuts from projections, on small
// groups of squares and on jams. Fractional counts are split. Whole counts are put in order; if
// they jam on some squares, then every solution makes some move more often as seen from those
// squares, and each such move is a branch.
//
// Cuts and jams know only that a move needs a piece and an empty square, and under `safe` that no
// enemy stands one step from it. That is true of every solution, so the bounds always hold. But
// where an ordering cannot be fitted to the other rules, or the simplex method fails, the length
// stays open and nothing above it is claimed.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/estimator.h"
#include "solver/puzzles/swap/move_counts/jam_finder.h"
#include "solver/puzzles/swap/move_counts/relaxation.h"
#include "solver/puzzles/swap/reasons.h"

#include <algorithm>
#include <map>

namespace caracole::swapping {
namespace {

class MoveCountSearch final : public Engine {
public:
    MoveCountSearch(const Task& task, Distances& distances)
        : task_(task), arcs_(task), relaxation_(task, arcs_), cutFinder_(task, arcs_),
          jamFinder_(task, arcs_) {
        FirstEstimate estimate = proveEstimate(task, distances);
        needs_ = std::move(estimate.needs);
        aimAt(estimate.length);
    }

    bool advance() override {
        if (target_ >= task_.lengthToBeat()) {
            return false;
        }
        if (target_ < task_.provedLength()) {
            aimAt(target_ + lengthStep());
        } else if (isInNode_) {
            isInNode_ = workOnNode();
        } else if (hasGivenUp_ || (!pending_.empty() && nodeCount_ >= patience_)) {
            restart(restarts_ + 1);
        } else if (!pending_.empty()) {
            enterNextNode();
        } else {
            finishTarget();
        }
        return true;
    }

private:
    struct Subproblem {
        int depth = 1;
        Assumption assumption{};
    };

    /// With turns, the parities of both colours' moves repeat only after four.
    int lengthStep() const {
        if (!task_.hasParity()) {
            return 1;
        }
        return task_.hasTurns() ? 4 : 2;
    }

    void aimAt(int length) {
        target_ = length;
        workBeforeTarget_ = task_.context().work();
        restart(0);
    }

    /// An early wrong turn can cost a depth-first search any amount of time. So it starts again,
    /// with its cuts kept, its ties broken anew and more patience.
    void restart(int restarts) {
        constexpr int firstPatience = 10;
        restarts_ = restarts;
        if (restarts == 0) {
            patience_ = firstPatience;
        } else if (nodeCount_ >= patience_) {
            patience_ *= 2;
        }
        relaxation_.aimAt(target_);
        if (restarts > 0) {
            relaxation_.shake(random_);
        }
        pending_.assign(1, Subproblem());
        nodeCount_ = 0;
        isInNode_ = false;
        hasGivenUp_ = false;
        hasLeftGap_ = false;
    }

    void finishTarget() {
        const bool areShorterRuledOut = task_.provedLength() > target_ - lengthStep();
        if (areShorterRuledOut && !hasLeftGap_) {
            const int length = std::min(target_ + lengthStep(), task_.lengthToBeat());
            task_.proveAtLeast(length, reason::exhaustion(task_, needs_, length));
        }
        aimAt(target_ + lengthStep());
    }

    void enterNextNode() {
        ++nodeCount_;
        depth_ = pending_.back().depth;
        relaxation_.assume(depth_, pending_.back().assumption);
        pending_.pop_back();
        rounds_ = 0;
        isInNode_ = true;
    }

    /// One solve of the linear program. Returns whether cuts were added, so that another is due.
    bool workOnNode() {
        if (const auto result = relaxation_.solve(); result != Relaxation::Result::Open) {
            hasLeftGap_ = hasLeftGap_ || result == Relaxation::Result::Failed;
            return false;
        }
        const std::optional<int> fractional = mostFractionalArc();
        if (!fractional) {
            return workOnWholeCounts();
        }
        constexpr int rootRounds = 30;
        constexpr int nodeRounds = 3;
        // Below the root, jams in fractions only slow the dive, except where attacks cause them.
        const bool seeksJams = depth_ == 1 || task_.mustStaySafe();
        if (++rounds_ <= (depth_ == 1 ? rootRounds : nodeRounds) && addCuts(seeksJams)) {
            return true;
        }
        const double count = relaxation_.point().counts[*fractional];
        branch({{.arcs = {*fractional}, .upper = std::floor(count)}});
        branch({{.arcs = {*fractional}, .lower = std::ceil(count)}});
        return false;
    }

    std::optional<int> mostFractionalArc() const {
        std::optional<int> chosen;
        double greatest = tolerance;
        for (int arc = 0; arc < arcs_.size(); ++arc) {
            if (const double count = relaxation_.point().counts[arc]; count > tolerance) {
                if (const double fraction = std::abs(count - std::round(count));
                    fraction > greatest) {
                    greatest = fraction;
                    chosen = arc;
                }
            }
        }
        return chosen;
    }

    /// Small groups of squares come first, and only if they give no cut the jams.
    bool addCuts(bool seeksJams) {
        const Point& point = relaxation_.point();
        std::vector<lp::Row> cuts = cutFinder_.findCuts(point);
        jams_.clear();
        if (cuts.empty() && seeksJams) {
            jams_ = jamFinder_.findJams(point.counts, orderingWork());
        }
        return addCutsWithJams(std::move(cuts));
    }

    bool addCutsWithJams(std::vector<lp::Row> cuts) {
        for (const Jam& jam : jams_) {
            if (std::optional<lp::Row> cut = cutFinder_.cutOn(jam, relaxation_.point())) {
                cuts.push_back(std::move(*cut));
            }
        }
        const bool hasAny = !cuts.empty();
        relaxation_.addCuts(std::move(cuts));
        return hasAny;
    }

    /// The measure for all searches for an ordering.
    std::int64_t orderingWork() const { return std::int64_t{5000} * (2 + restarts_); }

    /// Returns whether cuts were added.
    bool workOnWholeCounts() {
        const Stock stock = stockOf(task_, arcs_, relaxation_.point().counts);
        // Giving up loses the tree, so the longer a target has taken, the longer this may.
        const std::int64_t extraWork = (task_.context().work() - workBeforeTarget_) / 4;
        const Ordering ordering =
            findOrdering(task_, stock, orderingWork() * (2 + target_ / 200) + extraWork);
        if (ordering.result == Ordering::Result::Found) {
            fitToRules(stock, ordering.moves);
            branchOnOneMoreMove(stock.nodes);
            return false;
        }
        if (addCuts(/*seeksJams=*/true)) {
            return true;
        }
        if (jams_.empty() && ordering.result == Ordering::Result::Impossible) {
            jams_ = {findJam(task_, stock, orderingWork())};
            if (addCutsWithJams({})) {
                return true;
            }
        }
        if (jams_.empty()) {
            hasGivenUp_ = true;
        } else {
            branchOnOneMoreMove(
                std::ranges::min(jams_, {}, [](const Jam& jam) { return jam.size(); }));
        }
        return false;
    }

    /// Unless this settles the puzzle, other counts may fit the rules better. That these do not is
    /// proved only if the turns alone rule them out.
    void fitToRules(const Stock& stock, const Steps& moves) {
        offerFittedToRules(task_, moves, random_);
        if (task_.hasTurns() && target_ < task_.lengthToBeat()) {
            const Ordering inTurns = findOrderingInTurns(task_, stock, 4 * orderingWork());
            if (inTurns.result == Ordering::Result::Impossible) {
                return;
            }
            if (inTurns.result == Ordering::Result::Found) {
                offerFittedToRules(task_, inTurns.moves, random_);
            }
        }
        hasLeftGap_ = true;
    }

    /// The arcs that are still allowed, grouped by how they look from these ascending nodes. Each
    /// group's `lower` is how often it is made now.
    std::map<Arc, Quantity> movesSeenFrom(std::span<const int> nodes) const {
        const auto seen = [&](int node) {
            return std::ranges::binary_search(nodes, node) ? node : MoveGraph::noNode;
        };
        std::map<Arc, Quantity> moves;
        for (int arc = 0; arc < arcs_.size(); ++arc) {
            task_.context().poll();
            const Arc move{arcs_[arc].kind, seen(arcs_[arc].from), seen(arcs_[arc].to)};
            if (move.from != move.to && relaxation_.upper(arc) > 0) {
                moves[move].arcs.push_back(arc);
                moves[move].lower += std::round(relaxation_.point().counts[arc]);
            }
        }
        return moves;
    }

    /// The branches do not overlap: each assumes that those before it do not apply.
    void branchOnOneMoreMove(std::span<const int> nodes) {
        Assumption noneSoFar;
        std::vector<int> unused;
        for (const auto& [move, made] : movesSeenFrom(nodes)) {
            if (made.lower == 0) {
                unused.insert(unused.end(), made.arcs.begin(), made.arcs.end());
            } else if (made.arcs.size() > 1 || relaxation_.upper(made.arcs.front()) > made.lower) {
                noneSoFar.push_back({.arcs = made.arcs, .lower = made.lower + 1});
                branch(noneSoFar);
                noneSoFar.back() = {.arcs = made.arcs, .upper = made.lower};
            }
        }
        if (!unused.empty()) {
            noneSoFar.push_back({.arcs = unused, .lower = 1});
            branch(noneSoFar);
        }
    }

    void branch(Assumption assumption) { pending_.push_back({depth_ + 1, std::move(assumption)}); }

    const Task& task_;
    Arcs arcs_;
    Relaxation relaxation_;
    CutFinder cutFinder_;
    JamFinder jamFinder_;
    Random random_{1};
    Needs needs_;

    int target_ = 0;
    std::int64_t workBeforeTarget_ = 0;
    int restarts_ = 0;
    /// How many nodes may be entered before the next restart.
    std::int64_t patience_ = 0;
    std::int64_t nodeCount_ = 0;
    /// Some counts could be neither ordered nor shown to jam, which calls for a restart.
    bool hasGivenUp_ = false;
    /// Some part of the search was passed over without being refuted.
    bool hasLeftGap_ = false;
    std::vector<Subproblem> pending_;

    bool isInNode_ = false;
    int depth_ = 0;
    int rounds_ = 0;
    /// Those that `addCuts` found last.
    std::vector<Jam> jams_;
};

} // namespace

std::unique_ptr<Engine> moveCountSearch(const Task& task, Distances& distances) {
    return std::make_unique<MoveCountSearch>(task, distances);
}

} // namespace caracole::swapping
