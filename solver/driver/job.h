#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/limits.h"
#include "solver/search/outcome.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace caracole {

/// One search on a thread of its own. It works on a copy of the puzzle and calls nobody back: the
/// owner asks for `latest`, so dropping the job drops every answer that it will ever give.
class Job {
public:
    /// The puzzle must have no problems, and the moves played must be legal.
    Job(Puzzle puzzle, Limits limits, Solution played = {});
    /// Stops the search and waits for it. That takes no time once `hasExited`.
    ~Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// Returns at once. The search ends with its best so far.
    void stop() { stop_ = true; }

    /// Its `ending` is set once the search is over.
    Outcome latest() const;
    /// A little later than the ending, since the search has its memory to free.
    bool hasExited() const { return hasExited_; }

private:
    void run(const Puzzle& puzzle, Limits limits, const Solution& played);
    void store(const Outcome& outcome);

    mutable std::mutex mutex_;
    Outcome latest_;
    std::atomic<bool> stop_ = false;
    std::atomic<bool> hasExited_ = false;
    /// Last, so that the rest exists before the thread starts.
    std::thread thread_;
};

} // namespace caracole
