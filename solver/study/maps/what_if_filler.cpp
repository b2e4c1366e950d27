#include "solver/study/maps/what_if_filler.h"

#include <algorithm>
#include <system_error>
#include <thread>

namespace caracole {
namespace {

constexpr double firstPassSeconds = 0.05;
constexpr double growthOfPasses = 6;
/// Rather fewer threads than less memory for each than this.
constexpr std::size_t leastBytesForThread = 64 * mebibyte;

} // namespace

WhatIfFiller::WhatIfFiller(WhatIfTable table, Limits limits, int threadCount)
    : limits_(limits), table_(std::move(table)) {
    for (int variant = 0; variant < table_.variantCount(); ++variant) {
        // The plain puzzle gets a head start, since its answer settles so many others.
        const double seconds =
            firstPassSeconds * (variant == WhatIfTable::plain ? growthOfPasses : 1);
        turns_.push_back({variant, std::min(seconds, limits.seconds)});
    }
    const int affordable = static_cast<int>(limits.bytes / leastBytesForThread);
    threadCount_ = std::max(1, std::min({threadCount, affordable, table_.variantCount()}));
    limits_.bytes /= threadCount_;
}

void WhatIfFiller::run(const std::atomic<bool>& stop) {
    std::vector<std::jthread> helpers;
    try {
        while (std::ssize(helpers) + 1 < threadCount_) {
            helpers.emplace_back([&] { work(stop); });
        }
    } catch (const std::system_error&) {
        // The threads that did start do the work.
    }
    work(stop);
}

int WhatIfFiller::coreCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

WhatIfTable WhatIfFiller::latest() const {
    const std::scoped_lock lock(mutex_);
    return table_;
}

void WhatIfFiller::learnPlain(const Outcome& outcome) {
    const std::scoped_lock lock(mutex_);
    table_.learn(WhatIfTable::plain, outcome);
}

void WhatIfFiller::work(const std::atomic<bool>& stop) {
    for (bool hasWork = true; hasWork && !stop;) {
        try {
            hasWork = takeTurn(stop);
        } catch (const std::exception&) {
            continue; // that variant stays unproved
        }
    }
}

// A thread that finds no turn may leave: each other thread gives back at most the turn that it
// took.
bool WhatIfFiller::takeTurn(const std::atomic<bool>& stop) {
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
    const Outcome outcome = question.answer(limits, &stop);

    lock.lock();
    table_.learn(turn.variant, outcome);
    if (outcome.ending == Ending::TimeLimit && turn.seconds < limits_.seconds) {
        turns_.push_back({turn.variant, std::min(turn.seconds * growthOfPasses, limits_.seconds)});
    }
    return true;
}

} // namespace caracole
