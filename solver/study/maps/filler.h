#pragma once

#include "solver/search/threads.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <utility>

namespace caracole {

/// Fills a table that has a search for each of its variants. Every variant gets a short search
/// before any gets a longer one. Any thread may ask for `latest` and hand in news meanwhile.
///
/// The table tells its `variantCount` and whether one `isSettled`, poses each `question`, and can
/// `learn` the answer, which has an `ending`.
template <typename Table> class Filler {
public:
    /// The limits' time is for one variant's last search, and their memory is for all threads.
    /// Each search has one thread.
    Filler(Table table, Limits limits)
        : limits_(limits),
          threadCount_(std::clamp(table.variantCount(), 1, affordableThreads(limits))),
          table_(std::move(table)) {
        for (int variant = 0; variant < table_.variantCount(); ++variant) {
            // The first gets a head start, since in a map its answer settles so many others.
            const double seconds = firstPassSeconds * (variant == 0 ? growthOfPasses : 1);
            turns_.push_back({variant, std::min(seconds, limits.seconds)});
        }
        limits_.bytes /= threadCount_;
        limits_.threads = 1;
    }

    /// Works until nothing is left to search or it is stopped.
    void run(const std::atomic<bool>& stop) {
        repeatOnThreads(threadCount_, stop, [&] { return takeTurn(stop); });
    }

    Table latest() const {
        const std::scoped_lock lock(mutex_);
        return table_;
    }

    /// Hands in what another search has found out.
    void learn(int variant, const Outcome& outcome) {
        const std::scoped_lock lock(mutex_);
        table_.learn(variant, outcome);
    }

private:
    static constexpr double firstPassSeconds = 0.05;
    static constexpr double growthOfPasses = 6;

    struct Turn {
        int variant = 0;
        double seconds = 0;
    };

    // A thread that finds no turn may leave: each other thread gives back at most the turn that it
    // took.
    bool takeTurn(const std::atomic<bool>& stop) {
        std::unique_lock lock(mutex_);
        if (turns_.empty()) {
            return false;
        }
        const Turn turn = turns_.front();
        turns_.pop_front();
        if (table_.isSettled(turn.variant)) {
            return true;
        }
        const auto question = table_.question(turn.variant);
        lock.unlock();

        Limits limits = limits_;
        limits.seconds = turn.seconds;
        const auto answer = question.answer(limits, &stop);

        lock.lock();
        table_.learn(turn.variant, answer);
        if (answer.ending == Ending::TimeLimit && turn.seconds < limits_.seconds) {
            turns_.push_back(
                {turn.variant, std::min(turn.seconds * growthOfPasses, limits_.seconds)});
        }
        return true;
    }

    Limits limits_;
    int threadCount_;
    mutable std::mutex mutex_;
    Table table_;
    std::deque<Turn> turns_;
};

} // namespace caracole
