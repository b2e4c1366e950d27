#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace caracole::loop {

/// Where a loop crosses the line between the swept squares and the rest, and how the crossings
/// are linked behind the line. Links cannot cross each other, so they pair up like brackets.
struct Frontier {
    static constexpr int size = 64;

    /// One bit for each position on the line that holds a loose end.
    std::uint64_t ends = 0;
    /// Those ends whose partner stands at a higher position.
    std::uint64_t openers = 0;

    static constexpr std::uint64_t bit(int position) { return std::uint64_t{1} << position; }

    /// Whether two ends with no other between them belong to one strand.
    bool arePartners(int lower, int upper) const {
        return (openers & bit(lower)) != 0 && (openers & bit(upper)) == 0;
    }

    /// Adds a strand with its ends at this position and the next.
    void open(int position) {
        assert((ends & (bit(position) | bit(position + 1))) == 0);
        ends |= bit(position) | bit(position + 1);
        openers |= bit(position);
    }

    /// Ties together two ends of different strands, with no other end between them.
    void join(int lower, int upper) {
        assert(lower < upper && (ends & bit(lower)) != 0 && (ends & bit(upper)) != 0);
        if ((openers & bit(lower)) != 0) {
            openers |= closerOf(upper);
        } else if ((openers & bit(upper)) == 0) {
            openers &= ~openerOf(lower);
        }
        ends &= ~(bit(lower) | bit(upper));
        openers &= ends;
    }

    /// The bit of an opener's partner, or 0 if that is not on the line.
    std::uint64_t closerOf(int opener) const {
        int depth = 0;
        for (std::uint64_t later = ends & ~(bit(opener) - 1); later != 0; later &= later - 1) {
            const int position = std::countr_zero(later);
            depth += 2 * static_cast<int>(openers >> position & 1) - 1;
            if (depth == 0) {
                return bit(position);
            }
        }
        return 0;
    }

    /// The same for an end that is no opener.
    std::uint64_t openerOf(int closer) const {
        int depth = 1;
        for (std::uint64_t earlier = ends & (bit(closer) - 1); earlier != 0;) {
            const int position = size - 1 - std::countl_zero(earlier);
            depth -= 2 * static_cast<int>(openers >> position & 1) - 1;
            if (depth == 0) {
                return bit(position);
            }
            earlier ^= bit(position);
        }
        return 0;
    }

    /// 1 if an odd number of ends stand below this position.
    unsigned parityBelow(int position) const {
        return std::popcount(ends & (bit(position) - 1)) & 1;
    }

    std::uint64_t hash() const {
        return (ends * 0x9e3779b97f4a7c15 + std::rotl(openers, 29)) * 0xbf58476d1ce4e5b9;
    }

    friend bool operator==(const Frontier&, const Frontier&) = default;
};

} // namespace caracole::loop
