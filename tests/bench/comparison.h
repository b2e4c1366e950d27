#pragma once

#include "tests/bench/bench.h"

namespace caracole::bench {

/// Throws if there is no such method, with a list of the names.
Method methodNamed(const std::string& name);

/// Solves the boards with every method, and then without each of these in turn. Prints a table for
/// each, of the boards on which it makes a difference.
void compareWithout(const std::vector<Method>& methods, const std::vector<Case>& cases);

} // namespace caracole::bench
