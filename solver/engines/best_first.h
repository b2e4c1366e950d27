#pragma once

#include "solver/engines/men_methods.h"
#include "solver/search/context.h"
#include "solver/search/state_space.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace caracole {

/// Collects the steps from one state whose estimates lie in a range. An estimate is a least number
/// of steps to a finish. It is 0 only where the puzzle is solved.
class Successors {
public:
    /// The estimate where there is no finish.
    static constexpr int hopeless = std::numeric_limits<int>::max() / 64;

    /// A way that is longer still must be estimated as this.
    static constexpr int furthest = hopeless - 1;

    /// What a search needs beyond the steps. It keeps no moves, and finds them again at the end.
    struct Record {
        std::vector<int> estimates;
        MemoryLease lease;
        /// If set, only the steps to this state are kept, and they have their moves.
        std::optional<StateKey> sought{};
    };

    Successors(StepStack& steps, int least, int most, Record* record = nullptr)
        : steps_(steps), record_(record), least_(least), most_(most) {}

    /// Ask this first: a step that is not wanted need not be made.
    bool wants(int estimate) {
        leastLeftOut_ = estimate > most_ ? std::min(leastLeftOut_, estimate) : leastLeftOut_;
        return estimate >= least_ && estimate <= most_ && estimate < hopeless;
    }

    /// Where a step's moves are dear to find, it may be pushed with none unless this holds.
    bool wantsMovesTo(StateKey next) const {
        return record_ == nullptr ||
               (record_->sought && std::ranges::equal(*record_->sought, next));
    }
    template <typename Moves> void push(StateKey next, const Moves& moves, int estimate) {
        if (record_ == nullptr) {
            steps_.push(next, moves);
        } else if (!record_->sought || wantsMovesTo(next)) {
            steps_.push(next, moves);
            record_->estimates.push_back(estimate);
            record_->lease.resize(steps_.bytes());
        }
    }

    /// Of the estimates above the range.
    int leastLeftOut() const { return leastLeftOut_; }

private:
    StepStack& steps_;
    Record* record_;
    int least_;
    int most_;
    int leastLeftOut_ = hopeless;
};

/// A state space that estimates what is left to do, which serves both to search and to count.
class GuidedSpace : public StateSpace {
public:
    /// The start, and any states that can be reached from it at no cost.
    virtual void open(Successors& found) = 0;
    /// Of equal steps, the search tries the last one first.
    virtual void follow(StateKey state, Successors& found) = 0;

    /// The work that it would take to build better estimates, if there are any.
    virtual std::optional<std::int64_t> costOfSharpening() const { return std::nullopt; }
    virtual void sharpen() {}
    /// Whether all solutions are equally long.
    virtual bool hasOneLength() const { return false; }

    /// For a bound that counts the moves played before the search too.
    virtual Message whyAtLeast(int bound) const = 0;
    virtual Message whyImpossible() const = 0;

    void expand(StateKey state, int left, StepStack& steps) final;

    /// Whether the work since the last sharpening would have paid for the next.
    bool isWorthSharpening() const;
    void sharpenNow();

protected:
    explicit GuidedSpace(SearchContext& context) : context_(context), sharpened_(context.work()) {}

    SearchContext& context() const { return context_; }

private:
    SearchContext& context_;
    std::int64_t sharpened_;
};

/// Finds a shortest way through the space, and proves it so or that there is none.
void searchBestFirst(GuidedSpace& space, const SearchStart& position, SearchContext& context);

} // namespace caracole
