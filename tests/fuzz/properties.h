#pragma once

#include "solver/format/input_error.h"

#include <string_view>

/// Each reads the text with one parser, writes what it read, and requires that this reads back the
/// same. Only the first reading may throw `InputError`.
namespace caracole::fuzzing {

void checkPuzzleFile(std::string_view text);
void checkJudgeInput(std::string_view text);
void checkJudgeOutput(std::string_view text);
void checkFen(std::string_view text);
void checkPgn(std::string_view text);
void checkLink(std::string_view text);
void checkCoordinates(std::string_view text);
void checkLooseGrid(std::string_view text);
void checkStepNumbers(std::string_view text);
void checkMoveList(std::string_view text);
void checkLegend(std::string_view text);

/// Aborts unless it holds.
void require(bool holds);

} // namespace caracole::fuzzing
