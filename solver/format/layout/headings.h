#pragma once

#include "solver/format/cells/rows.h"

/// Rows that have words in them.
namespace caracole::loose {

/// Ignores case, and any punctuation around the word.
bool isWordAmong(Cell word, std::string_view choices);
bool isStartWord(Cell word);
bool isGoalWord(Cell word);
bool namesStart(const Line& line);
bool namesGoal(const Line& line);
/// A few words that name the start or the goal.
bool isCaption(const Line& line);

std::string_view titleIn(const Row& row);

/// Keeps the squares of a row that has words beside it, as in "Start: B B B".
bool dropWordsBeside(Row& row, int width, bool isBetweenRows);

/// Throws `InputError` on a row of a table that is squares but for a word, such as "#N/A".
void refuseWordAmongSquares(const Row& row, int width);

} // namespace caracole::loose
