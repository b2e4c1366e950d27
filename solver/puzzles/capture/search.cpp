#include "solver/puzzles/capture/search.h"

namespace caracole::capture {

// No method yet, so every puzzle ends as unknown.
void search(const Position& /*position*/, SearchContext& /*context*/) {}

} // namespace caracole::capture
