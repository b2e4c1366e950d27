#pragma once

#include "solver/format/input_error.h"
#include "solver/model/puzzle.h"

#include <optional>

namespace caracole {

/// A well-formed puzzle as it was read, with the faults that do not keep it from loading.
struct Reading {
    Puzzle puzzle;
    /// Its first problem: it can be edited, but not solved.
    std::optional<InputError> unfinished{};
    /// The first illegal move of its stored solution.
    std::optional<InputError> illegalMove{};
};

} // namespace caracole
