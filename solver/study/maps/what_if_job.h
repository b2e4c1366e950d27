#pragma once

#include "solver/study/maps/what_if_table.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace caracole {

/// Fills a what-if table on several threads. Every variant gets a short search before any gets a
/// longer one. Like a `Job` it calls nobody back: the owner asks for `latest`.
class WhatIfJob {
public:
    /// The limits' time is for one variant's last search, and their memory is for all threads.
    WhatIfJob(WhatIfTable table, Limits limits, int threadCount = coreCount());
    /// Stops the searches and waits for them. That takes no time once `hasExited`.
    ~WhatIfJob();
    WhatIfJob(const WhatIfJob&) = delete;
    WhatIfJob& operator=(const WhatIfJob&) = delete;

    static int coreCount();

    void stop() { stop_ = true; }
    bool hasExited() const { return runningCount_ == 0; }
    WhatIfTable latest() const;
    /// Hands in what another search has found out about the plain puzzle.
    void learnPlain(const Outcome& outcome);

private:
    struct Turn {
        int variant = 0;
        double seconds = 0;
    };

    void work();
    bool takeTurn();

    Limits limits_;
    mutable std::mutex mutex_;
    WhatIfTable table_;
    std::deque<Turn> turns_;
    std::atomic<bool> stop_ = false;
    std::atomic<int> runningCount_ = 0;
    std::vector<std::thread> threads_;
};

} // namespace caracole
