#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace caracole {

/// Scrambles 64 bits: the finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// Seeded random numbers that are the same everywhere, which `std::` distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }
    /// From 0 to `limit` - 1.
    int below(int limit) { return static_cast<int>(((next() >> 32) * limit) >> 32); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool percent(int chance) { return below(100) < chance; }

    template <typename Items> const auto& pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <typename Items> void shuffle(Items& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace caracole
