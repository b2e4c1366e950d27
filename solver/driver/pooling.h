#pragma once

#include "solver/search/outcome.h"

namespace caracole {

/// Each takes over what another search found, if that says more. The caller knows that it holds
/// for this question too.
void poolSolution(Outcome& outcome, const Outcome& other, Objective objective);
void poolProof(Outcome& outcome, const Outcome& other, Objective objective);

} // namespace caracole
