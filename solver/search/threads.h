#pragma once

#include "solver/search/outcome.h"

#include <atomic>
#include <functional>

namespace caracole {

int coreCount();
/// How many of the limits' threads have enough memory for a search each.
int affordableThreads(const Limits& limits);
/// How many threads of the whole program are inside `repeatOnThreads`.
int busyThreads();

/// Calls `step` on this thread and on helpers. Each goes on until it returns false or is stopped.
/// A step that throws is passed over.
void repeatOnThreads(int threadCount, const std::atomic<bool>& stop,
                     const std::function<bool()>& step);

} // namespace caracole
