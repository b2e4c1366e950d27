#pragma once

#include "solver/puzzles/puzzle_type.h"
#include "solver/puzzles/tour/clues/task.h"

namespace caracole::tour::clues {

/// Finds and proves the longest route that meets every clue.
void search(const SearchStart& position, SearchContext& context);

/// Lists the routes of the optimal length.
void count(const SearchStart& start, int length, Harvest& harvest, SearchContext& context);

/// Why no route can exist, where a count, a distance or a colour shows it.
std::optional<Message> plainContradiction(Task& task);

/// Why no route exists, once a search has shown that with about `work`. It names as few clues as
/// it can find that contradict each other.
Message explainContradiction(Task& task, std::int64_t work, SearchContext& context);

} // namespace caracole::tour::clues
