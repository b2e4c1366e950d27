#include "solver/study/maps/what_if_job.h"

#include <algorithm>
#include <system_error>

namespace caracole {
namespace {

constexpr double firstPassSeconds = 0.05;
constexpr double growthOfPasses = 6;
/// Rather fewer threads than less memory for each than this.
constexpr std::size_t leastBytesForThread = 64 * mebibyte;

} // namespace

WhatIfJob::WhatIfJob(WhatIfTable table, Limits limits, int threadCount)
    : limits_(limits), table_(std::move(table)) {
    for (int variant = 0; variant < table_.variantCount(); ++variant) {
        // The plain puzzle gets a head start, since its answer settles so many others.
        const double seconds =
            firstPassSeconds * (variant == WhatIfTable::plain ? growthOfPasses : 1);
        turns_.push_back({variant, std::min(seconds, limits.seconds)});
    }
    const int affordable = static_cast<int>(limits.bytes / leastBytesForThread);
    threadCount = std::max(1, std::min({threadCount, affordable, table_.variantCount()}));
    limits_.bytes /= threadCount;
    threads_.reserve(threadCount);
    for (int index = 0; index < threadCount; ++index) {
        ++runningCount_;
        try {
            threads_.emplace_back([this] { work(); });
        } catch (const std::system_error&) {
            --runningCount_; // the threads that did start do the work
        }
    }
}

WhatIfJob::~WhatIfJob() {
    stop();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

int WhatIfJob::coreCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

WhatIfTable WhatIfJob::latest() const {
    const std::scoped_lock lock(mutex_);
    return table_;
}

void WhatIfJob::learnPlain(const Outcome& outcome) {
    const std::scoped_lock lock(mutex_);
    table_.learn(WhatIfTable::plain, outcome);
}

void WhatIfJob::work() {
    for (bool hasWork = true; hasWork && !stop_;) {
        try {
            hasWork = takeTurn();
        } catch (const std::exception&) {
            continue; // that variant stays unproved
        }
    }
    --runningCount_;
}

// A thread that finds no turn may leave: each other thread gives back at most the turn that it
// took.
bool WhatIfJob::takeTurn() {
    std::unique_lock lock(mutex_);
    if (turns_.empty()) {
        return false;
    }
    const Turn turn = turns_.front();
    turns_.pop_front();
    if (table_.optimum(turn.variant).isProved()) {
        return true;
    }
    const WhatIfTable::Question question = table_.question(turn.variant);
    lock.unlock();

    Limits limits = limits_;
    limits.seconds = turn.seconds;
    const Outcome outcome = question.answer(limits, &stop_);

    lock.lock();
    table_.learn(turn.variant, outcome);
    if (outcome.ending == Ending::TimeLimit && turn.seconds < limits_.seconds) {
        turns_.push_back({turn.variant, std::min(turn.seconds * growthOfPasses, limits_.seconds)});
    }
    return true;
}

} // namespace caracole
