#pragma once

#include "solver/format/reading.h"

#include <string_view>
#include <vector>

/// The input of UVa 11405: the number of cases, then for each a move limit and an 8×8 board.
namespace caracole {

/// Whether it begins with a count or a limit, and a board follows.
bool looksLikeJudgeCases(std::string_view text);
/// Whether it is exactly one bare board, with a knight and some other man.
bool looksLikeJudgeBoard(std::string_view text);

/// Also reads one case without the count, or one board without its limit.
/// Throws `InputError` if the text is malformed.
std::vector<Reading> readJudgeInput(std::string_view text);

} // namespace caracole
