#pragma once

#include "solver/format/book.h"
#include "solver/format/judge_output.h"
#include "solver/puzzles/puzzle_type.h"

#include <atomic>

/// What the window and the command line share in checking another program's answers.
namespace caracole {

/// Whether it is a finished puzzle with a limit, and so has a Yes or a No.
bool isCase(const Page& page);

/// Whether a finished puzzle's limit is enough. It takes as long as it needs, and is undecided only
/// if it is stopped or runs out of memory. Its text then says so.
Finding judgeCase(const Puzzle& puzzle, const std::atomic<bool>& stop);

/// A missing answer is wrong too.
inline bool isWrong(const std::optional<JudgeOutput::Reply>& reply, bool answer) {
    return !reply || reply->isYes != answer;
}

/// "The output is wrong on 3 of 100 cases."
Message wrongCount(int wrong, int cases);

} // namespace caracole
