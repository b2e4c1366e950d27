#pragma once

#include "app/export/exhibit.h"
#include "app/export/page_flow.h"

#include <array>
#include <vector>

namespace caracole::exporting {

constexpr int mostWorksheetPuzzles = 200;
constexpr std::array<int, 6> puzzlesPerPageChoices{1, 2, 4, 6, 9, 12};

QString headingOf(const Options& options);

/// The puzzles with room for answers. Their notes are left out, since they often tell the answer.
void addWorksheet(PageFlow& flow, const std::vector<Exhibit>& exhibits, const Options& options);

/// Starts a page, so that the key can be kept back.
void addAnswerKey(PageFlow& flow, const std::vector<Exhibit>& exhibits, const Options& options);

/// "3. Four islands", or "Puzzle 3" for one with no title.
QString numberedTitle(const Exhibit& exhibit, int place);
/// The most rows or columns of any board.
int longestSide(const std::vector<Exhibit>& exhibits);

} // namespace caracole::exporting
