#pragma once

#include "solver/engines/circuit/relaxation.h"

#include <cstdint>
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

/// Hands the client a solution of the program: as a cycle if it is a better one, and as a hint if
/// it is no cycle.
void showSolution(const Graph& graph, std::span<const double> values, const Support& support,
                  Client& client);

/// Looks for the cheapest cycle that costs at most `target`, and uses up the relaxation.
/// Returns true if it has proved that every cycle costs more, or at least the client's best. It
/// gives up once the context's work reaches `lastWork`.
bool searchTree(Relaxation& relaxation, int target, Client& client, std::int64_t lastWork,
                SearchContext& context);

} // namespace caracole::circuit
