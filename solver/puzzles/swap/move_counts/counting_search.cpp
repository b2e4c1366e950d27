// Branch and cut on how often each move is made, with the order left for last.
//
// For each target length from the lower bound up, a depth-first search either finds a solution or
// refutes the length. A node solves the linear program and adds cuts from projections. Fractional
// counts are split. Whole counts are put in order; if they jam on some squares, then every solution
// makes some move more often as seen from those squares, and each such move is a branch.
//
// Cuts and jams know only that a move needs a piece and an empty square. That is true under all
// rules, so the bounds always hold. But where an ordering cannot be fitted to the other rules, or
// the simplex method fails, the length stays open and nothing above it is claimed.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/estimator.h"
#include "solver/puzzles/swap/move_counts/ordering.h"
#include "solver/puzzles/swap/move_counts/relaxation.h"
#include "solver/puzzles/swap/reasons.h"

#include <algorithm>
#include <map>

namespace caracole::swapping {
namespace {

class CountingSearch final : public Engine {
public:
    CountingSearch(const Task& task, Distances& distances)
        : task_(task), arcs_(task), relaxation_(task, arcs_), cutFinder_(task, arcs_) {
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
    struct Branch {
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
        restart(0);
    }

    /// An early wrong turn can cost a depth-first search any amount of time. So it starts again,
    /// with its cuts kept, its ties broken anew and more patience.
    void restart(int restarts) {
        constexpr int firstPatience = 10;
        restarts_ = restarts;
        patience_ = restarts == 0 ? firstPatience : patience_ * 2;
        relaxation_.aimAt(target_);
        if (restarts > 0) {
            relaxation_.shake(random_);
        }
        pending_.assign(1, Branch());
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
        if (const auto verdict = relaxation_.solve(); verdict != Relaxation::Verdict::Open) {
            hasLeftGap_ = hasLeftGap_ || verdict == Relaxation::Verdict::Failed;
            return false;
        }
        const std::optional<int> fractional = mostFractionalArc();
        if (!fractional) {
            return workOnWholeCounts();
        }
        constexpr int rootRounds = 30;
        constexpr int nodeRounds = 3;
        if (++rounds_ <= (depth_ == 1 ? rootRounds : nodeRounds) && addCuts()) {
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

    bool addCuts() {
        std::vector<lp::Row> cuts = cutFinder_.findCuts(relaxation_.point());
        const bool hasAny = !cuts.empty();
        relaxation_.addCuts(std::move(cuts));
        return hasAny;
    }

    /// Returns whether cuts were added.
    bool workOnWholeCounts() {
        constexpr int orderingWorkPerNode = 2000;
        const Stock stock = stockOf(arcs_, relaxation_.point().counts);
        const Ordering ordering = findOrdering(task_, stock, patience_ * orderingWorkPerNode);
        if (ordering.result == Ordering::Result::Found) {
            offerFittedToRules(task_, ordering.moves, random_);
            // Unless that has settled the puzzle, other counts may fit the rules better.
            hasLeftGap_ = true;
            branchOnOneMoreMove(stock.nodes);
            return false;
        }
        if (addCuts()) {
            return true;
        }
        if (ordering.result == Ordering::Result::Undecided) {
            hasGivenUp_ = true;
            return false;
        }
        const std::vector<int> jam = findJam(task_, stock);
        if (const auto cut = cutFinder_.cutOn(jam, relaxation_.point())) {
            relaxation_.addCuts({*cut});
            return true;
        }
        branchOnOneMoreMove(jam);
        return false;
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
    Random random_{1};
    Needs needs_;

    int target_ = 0;
    int restarts_ = 0;
    /// How many nodes may be entered before the next restart.
    std::int64_t patience_ = 0;
    std::int64_t nodeCount_ = 0;
    /// Some counts could be neither ordered nor shown to jam, which calls for a restart.
    bool hasGivenUp_ = false;
    /// Some part of the search was passed over without being refuted.
    bool hasLeftGap_ = false;
    std::vector<Branch> pending_;

    bool isInNode_ = false;
    int depth_ = 0;
    int rounds_ = 0;
};

} // namespace

std::unique_ptr<Engine> countingSearch(const Task& task, Distances& distances) {
    return std::make_unique<CountingSearch>(task, distances);
}

} // namespace caracole::swapping
