#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace caracole {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// When a search gives up.
struct Limits {
    double seconds = 60;
    std::size_t bytes = 2048 * mebibyte;
    /// In the units of `SearchContext::poll`. Unlike time, it stops every run at the same place.
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
};

} // namespace caracole
