#pragma once

#include "solver/search/context.h"
#include "solver/search/state_space.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace caracole {

/// The optional methods of the searches for puzzles with several kinds of men.
namespace men_method {

inline constexpr Method construction{"men-construction"};
inline constexpr Method obstacles{"men-obstacles"};
inline constexpr Method eager{"men-eager"};
inline constexpr Method tables{"men-tables"};

inline constexpr std::array all{construction, obstacles, eager, tables};

} // namespace men_method

/// Collects the steps from one state whose estimates lie in a range. An estimate is a least number
/// of steps to a finish. It is 0 only where the puzzle is solved.
class Successors {
public:
    /// The estimate where there is no finish.
    static constexpr int hopeless = std::numeric_limits<int>::max() / 64;

    Successors(StepStack& steps, int least, int most) : steps_(steps), least_(least), most_(most) {}

    /// Ask this first: a step that is not wanted need not be made.
    bool wants(int estimate) {
        leastLeftOut_ = estimate > most_ ? std::min(leastLeftOut_, estimate) : leastLeftOut_;
        return estimate >= least_ && estimate <= most_ && estimate < hopeless;
    }

    template <typename Moves> void push(StateKey next, const Moves& moves, int estimate) {
        steps_.push(next, moves);
        if (estimates_ != nullptr) {
            estimates_->push_back(estimate);
        }
    }

    void keepEstimatesIn(std::vector<int>& estimates) { estimates_ = &estimates; }
    /// Of the estimates above the range.
    int leastLeftOut() const { return leastLeftOut_; }

private:
    StepStack& steps_;
    std::vector<int>* estimates_ = nullptr;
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
