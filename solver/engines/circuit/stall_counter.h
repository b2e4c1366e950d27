#pragma once

#include <limits>

namespace caracole::circuit {

/// Counts the rounds of cuts since a bound last rose by enough to matter.
class StallCounter {
public:
    void note(double bound, double leastGain) {
        if (bound > mark_ + leastGain) {
            mark_ = bound;
            stalls_ = 0;
        } else {
            ++stalls_;
        }
    }

    int stalls() const { return stalls_; }

private:
    double mark_ = -std::numeric_limits<double>::infinity();
    int stalls_ = 0;
};

} // namespace caracole::circuit
