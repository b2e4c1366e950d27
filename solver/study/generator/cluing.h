#pragma once

#include "solver/search/random.h"
#include "solver/study/generator/generator.h"

namespace caracole::generator {

/// Turns a tour into one with clues that has a single solution. It draws one of the longest routes
/// at random, numbers every square of it, and then takes clues away in a random order.
class Cluer {
public:
    /// `solved` has a proved optimum and no clues.
    Cluer(const Generated& solved, Random& random);

    /// Takes away every clue, down to `fewest`, that a count within the limits proves needless.
    /// The first and the last number stay.
    void thin(std::size_t fewest, const Limits& limitsEach, const std::function<bool()>& isOver);
    /// Gives back about a tenth of those taken away. Returns false if there are none.
    bool ease();

    const Generated& result() const { return result_; }
    std::int64_t work() const { return work_; }

private:
    void pickCountedRoute();
    void shuffleRoute();

    Random& random_;
    Generated result_;
    std::vector<Square> route_;
    /// Places on the route.
    std::vector<int> takenAway_;
    std::int64_t work_ = 0;
};

} // namespace caracole::generator
