#pragma once

#include "solver/model/message.h"

namespace caracole {

/// Which of a puzzle's counted solutions a setter would call one and the same.
enum class Likeness {
    None,
    /// A route and its reverse.
    Reversal,
    /// The same moves in any order, or all of them taken back.
    Reordering,
};

/// When two solutions of a puzzle differ.
struct Convention {
    Message howCounted;
    Likeness likeness = Likeness::None;
    /// What it means that the solution is unique.
    Message uniqueness;
};

} // namespace caracole
