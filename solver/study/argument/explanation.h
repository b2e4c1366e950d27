#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"
#include "solver/study/argument/claims.h"
#include "solver/study/argument/illustration.h"

#include <atomic>

namespace caracole {

/// Why a verdict holds, as a few steps that a person can follow.
struct Explanation {
    struct Step {
        Message text;
        Illustration picture{};
        /// Rows of equal length. The first row and the first column are headings.
        std::vector<std::vector<std::string>> table{};
        /// A line each.
        std::vector<Message> details{};
    };

    /// There is at least one, and the last draws the conclusion.
    std::vector<Step> steps;
    /// What the steps put into words. The checker has accepted it.
    argument::Argument argument{};
    /// No solution is better than this, by the argument alone.
    int bound = 0;
    /// It shows that the verdict's solution is the best, or that there is none.
    bool isComplete = false;
    /// The checker refused something that was put to it, which is a bug.
    bool hadFault = false;
};

/// Looks for a short argument, with a fixed amount of work. The puzzle must have no problems.
Explanation explain(const Puzzle& puzzle, const Verdict& verdict,
                    const std::atomic<bool>* stop = nullptr);

} // namespace caracole
