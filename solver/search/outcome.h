#pragma once

#include "solver/model/message.h"
#include "solver/model/solution.h"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>

namespace caracole {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// When a search gives up.
struct Limits {
    double seconds = 60;
    std::size_t bytes = 2048 * mebibyte;
    /// In the units of `SearchContext::poll`. Unlike time, it stops every run at the same place.
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
    /// The most that its methods may use side by side. It changes only how long they take.
    int threads = 1;
};

/// Whether a puzzle asks for the least length or the greatest.
enum class Objective { Fewest, Most };

inline bool isBetter(Objective objective, int length, int than) {
    return objective == Objective::Fewest ? length < than : length > than;
}

enum class Status {
    Optimal,    ///< a solution, proved best
    Feasible,   ///< a solution, not proved best
    Impossible, ///< proved to have no solution
    Unknown,    ///< neither a solution nor a proof
};

/// The word that JSON uses.
std::string_view statusName(Status status);

enum class Ending {
    None, ///< still searching
    Proof,
    Stopped,
    TimeLimit,
    MemoryLimit,
    WorkLimit,
    OutOfMethods, ///< the search has nothing more to try on a board like this
    Fault,        ///< the search broke a rule or contradicted itself: a bug
};

/// What is known of a puzzle's optimum.
struct Verdict {
    /// The best solution so far. It has been replayed against the rules.
    std::shared_ptr<const Solution> solution{};
    std::optional<int> length{};
    /// No solution is better than this.
    std::optional<int> bound{};
    bool isImpossible = false;
    /// Why the bound holds, or why there is no solution.
    Message proof{};

    /// Follows from the facts above; no search can set it.
    Status status() const;
    bool isProved() const { return isImpossible || (length && length == bound); }

    /// The halves, for a question to which only one of them carries over.
    Verdict solutionAlone() const { return {solution, length}; }
    Verdict proofAlone() const { return {{}, {}, bound, isImpossible, proof}; }

    /// The one way to take in other facts about the same puzzle. Of equals, the earlier stay.
    /// Returns false if the facts contradict each other. A replayed solution is certain, so it is
    /// the proof that then goes.
    bool merge(const Verdict& other, Objective objective);
};

/// A verdict, and the state of the search that gave it.
struct Outcome : Verdict {
    Ending ending = Ending::None;
    /// Why the search ended without a proof.
    Message whyEnded{};

    double seconds = 0;
    std::int64_t work = 0;
    std::size_t peakBytes = 0;

    const Message& reason() const { return isProved() ? proof : whyEnded; }

    /// Moves on to a later state of this search, or to another search of the same puzzle, and keeps
    /// what is known. After a fault only the solutions count.
    void advanceTo(Outcome later, Objective objective);
};

/// Why a search ended without a proof. `fault` is what went wrong, for `Ending::Fault`.
Message explainEnding(Ending ending, const Limits& limits, const std::string& fault = {});

} // namespace caracole
