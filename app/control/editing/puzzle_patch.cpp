#include "app/control/editing/puzzle_patch.h"

#include <cassert>
#include <utility>

namespace caracole {

PuzzlePatch::PuzzlePatch(const Puzzle& from, const Puzzle& to, Reframe reframe)
    : reframe_(std::move(reframe)), header_{.type = to.type,
                                            .title = to.title,
                                            .task = to.task,
                                            .notes = to.notes,
                                            .comments = to.comments,
                                            .options = to.options,
                                            .men = to.men,
                                            .marks = to.marks,
                                            .clues = to.clues},
      keepsSolution_(from.solution == to.solution),
      board_(differences(reframe_(from.board), to.board)) {
    if (!keepsSolution_) {
        header_.solution = to.solution;
    }
    if (to.goal) {
        goal_ = differences(baseOfGoal(from, to.board), *to.goal);
    }
}

Puzzle PuzzlePatch::appliedTo(const Puzzle& from) const {
    Puzzle to = header_;
    to.board = patched(reframe_(from.board), board_);
    if (goal_) {
        to.goal = patched(baseOfGoal(from, to.board), *goal_);
    }
    if (keepsSolution_) {
        to.solution = from.solution;
    }
    return to;
}

PuzzlePatch::Runs PuzzlePatch::differences(const Board& from, const Board& to) {
    assert(from.rows() == to.rows() && from.columns() == to.columns());
    const std::string_view before = from.letters();
    const std::string_view after = to.letters();
    Runs runs;
    for (int index = 0; index < std::ssize(after); ++index) {
        if (before[index] == after[index]) {
            continue;
        }
        if (!runs.empty() && runs.back().content == after[index] &&
            runs.back().first + runs.back().length == index) {
            ++runs.back().length;
        } else {
            runs.push_back({index, 1, after[index]});
        }
    }
    return runs;
}

Board PuzzlePatch::patched(Board board, const Runs& runs) {
    for (const Run& run : runs) {
        for (int index = run.first; index < run.first + run.length; ++index) {
            board.set(board.square(index), run.content);
        }
    }
    return board;
}

// A new goal differs from its board only where pieces stand.
Board PuzzlePatch::baseOfGoal(const Puzzle& from, const Board& newBoard) const {
    return from.goal ? reframe_(*from.goal) : newBoard;
}

} // namespace caracole
