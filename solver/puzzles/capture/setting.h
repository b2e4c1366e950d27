#pragma once

#include "solver/puzzles/convention.h"
#include "solver/puzzles/description.h"

/// What the generator and the counter ask of this type. See `PuzzleType`.
namespace caracole::capture {

Recipe recipe();
Convention convention(const Puzzle& puzzle);
std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length);

} // namespace caracole::capture
