#include "solver/puzzles/loop/search.h"

namespace caracole::loop {

// No method yet, so every puzzle ends as unknown.
void search(const Position& /*position*/, SearchContext& /*context*/) {}

} // namespace caracole::loop
