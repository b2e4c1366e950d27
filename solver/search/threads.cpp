#include "solver/search/threads.h"

#include <algorithm>
#include <system_error>
#include <thread>
#include <vector>

namespace caracole {
namespace {

std::atomic<int> threadsAtWork = 0;

} // namespace

int coreCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int affordableThreads(const Limits& limits) {
    constexpr std::size_t leastBytesForThread = 64 * mebibyte;
    return std::max(1,
                    std::min(limits.threads, static_cast<int>(limits.bytes / leastBytesForThread)));
}

int busyThreads() {
    return threadsAtWork;
}

void repeatOnThreads(int threadCount, const std::atomic<bool>& stop,
                     const std::function<bool()>& step) {
    const auto work = [&] {
        ++threadsAtWork;
        for (bool hasWork = true; hasWork && !stop;) {
            try {
                hasWork = step();
            } catch (const std::exception&) {
                continue; // only that step is lost
            }
        }
        --threadsAtWork;
    };
    std::vector<std::jthread> helpers;
    try {
        while (std::ssize(helpers) + 1 < threadCount) {
            helpers.emplace_back(work);
        }
    } catch (const std::system_error&) {
        // The threads that did start do the work.
    }
    work();
}

} // namespace caracole
