#pragma once

#include "app/export/exhibit.h"
#include "app/export/page_flow.h"

#include <optional>

namespace caracole::exporting {

/// More would make a book: fewer for a larger board.
int mostSheetMoves(const Board& board);

/// Starts a page with the rules, the verdict and its reason, the solution as a whole and a small
/// move graph, and goes on with the argument and the range's positions. With no range it says that
/// they are too many.
void addStepSheet(PageFlow& flow, const Exhibit& exhibit, std::optional<StepRange> range,
                  const Options& options, const Progress& progress);

} // namespace caracole::exporting
