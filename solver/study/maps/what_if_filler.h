#pragma once

#include "solver/study/maps/what_if_table.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <vector>

namespace caracole {

/// Fills a what-if table. Every variant gets a short search before any gets a longer one. Any
/// thread may ask for `latest` and hand in news meanwhile.
class WhatIfFiller {
public:
    /// The limits' time is for one variant's last search, and their memory is for all threads.
    WhatIfFiller(WhatIfTable table, Limits limits, int threadCount = coreCount());

    static int coreCount();

    /// Works on this thread and on helpers, until nothing is left to search or it is stopped.
    void run(const std::atomic<bool>& stop);
    WhatIfTable latest() const;
    /// Hands in what another search has found out about the plain puzzle.
    void learnPlain(const Outcome& outcome);

private:
    struct Turn {
        int variant = 0;
        double seconds = 0;
    };

    void work(const std::atomic<bool>& stop);
    bool takeTurn(const std::atomic<bool>& stop);

    Limits limits_;
    int threadCount_ = 1;
    mutable std::mutex mutex_;
    WhatIfTable table_;
    std::deque<Turn> turns_;
};

} // namespace caracole
