#pragma once

#include "solver/puzzles/puzzle_type.h"

namespace caracole {

namespace capture {
const PuzzleType& type();
}
namespace swapping {
const PuzzleType& type();
}
namespace solitaire {
const PuzzleType& type();
}
namespace loop {
const PuzzleType& type();
}
namespace tour {
const PuzzleType& type();
}

} // namespace caracole
