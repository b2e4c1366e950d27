#pragma once

#include "solver/study/argument/checking/ground.h"

namespace caracole::argument {

/// What some claims prove.
struct Proved {
    /// No solution is better than this.
    int bound = 0;
    bool isImpossible = false;
};

struct Ruling {
    /// What the rules alone prove, and then each claim with those before it.
    std::vector<Proved> progress;
    /// The first claim that does not hold. The rest were not looked at.
    std::optional<int> rejected{};

    Proved proved() const { return progress.back(); }
};

/// Holds an argument against the rules. It uses nothing of any search, and trusts no claim.
Ruling check(const Ground& ground, const Argument& argument);

} // namespace caracole::argument
