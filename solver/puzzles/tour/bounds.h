#pragma once

#include <algorithm>
#include <array>

namespace caracole::tour {

/// The ways to show that a route cannot be longer, from the easiest to follow to the hardest.
enum class Argument { DeadEnds, Colours, Crowding, Search };

constexpr std::array arguments{Argument::DeadEnds, Argument::Colours, Argument::Crowding,
                               Argument::Search};

/// For each argument, the limit on a length that follows from it and the easier ones. They are
/// kept apart so that an answer can be explained by the easiest argument that proves it.
class Bounds {
public:
    Bounds() = default;
    explicit Bounds(int limit) { limits_.fill(limit); }

    int by(Argument argument) const { return limits_[static_cast<int>(argument)]; }
    int tightest() const { return limits_.back(); }

    void tighten(Argument argument, int limit) {
        for (auto at = limits_.begin() + static_cast<int>(argument); at != limits_.end(); ++at) {
            *at = std::min(*at, limit);
        }
    }

    /// The bounds on the longer of two routes, on the shorter, and on both end to end.
    friend Bounds longerOf(Bounds one, Bounds other) {
        return one.combined(other, [](int a, int b) { return std::max(a, b); });
    }
    friend Bounds shorterOf(Bounds one, Bounds other) {
        return one.combined(other, [](int a, int b) { return std::min(a, b); });
    }
    friend Bounds operator+(Bounds one, Bounds other) {
        return one.combined(other, [](int a, int b) { return a + b; });
    }
    friend Bounds operator+(Bounds bounds, int length) { return bounds + Bounds(length); }
    friend Bounds operator-(Bounds bounds, int length) { return bounds + Bounds(-length); }

private:
    template <typename Combine> Bounds combined(Bounds other, Combine combine) const {
        std::ranges::transform(limits_, other.limits_, other.limits_.begin(), combine);
        return other;
    }

    std::array<int, arguments.size()> limits_{};
};

} // namespace caracole::tour
