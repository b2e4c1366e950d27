#include "solver/puzzles/swap/search.h"

namespace caracole::swapping {

// No method yet, so every puzzle ends as unknown.
void search(const Position& /*position*/, SearchContext& /*context*/) {}

} // namespace caracole::swapping
