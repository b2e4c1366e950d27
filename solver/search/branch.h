#pragma once

#include "solver/search/context.h"

#include <atomic>
#include <cstddef>
#include <functional>

namespace caracole {

/// One method's own context within a search, the *trunk*. During a turn it touches nothing of the
/// trunk's, so the turn may run on any thread and comes to the same end on each.
class Branch {
public:
    explicit Branch(SearchContext& trunk);

    SearchContext& context() { return context_; }
    std::size_t bytesHeld() const { return context_.memory_.used(); }

    /// Before a turn: learns what the trunk knows, and may then take so much more memory.
    void catchUp(std::size_t allowance);
    /// The turn, on any thread. Returns whether it has settled the puzzle.
    bool run(const std::function<void()>& turn);
    /// Any thread may cut the turn short, once another branch has settled the puzzle.
    void callOff() { isCalledOff_ = true; }
    /// After a turn: hands the trunk its solution, bound, work and statistics, or its fault.
    /// Returns how the turn was cut short, if it was. No further turn may follow that.
    Ending report();
    /// Until this, the trunk's memory counts the turn's peak, to be added to those beside it.
    void releasePeak() { lease_.resize(bytesHeld()); }

private:
    SearchContext& trunk_;
    MethodStatistics statistics_;
    std::atomic<bool> isCalledOff_ = false;
    SearchContext context_;
    MemoryLease lease_;
    std::int64_t workReported_ = 0;
};

} // namespace caracole
