#include "solver/puzzles/swap/words/cursor.h"

#include "solver/puzzles/swap/lineup.h"

#include <algorithm>
#include <ranges>

namespace caracole::swapping::words {

Cursor::Cursor(const WordBoard& board, Distances& distances) : board_(board), coder_(board) {
    if (Lines::suit(board)) {
        lines_.emplace(board);
    }
    needs_.reserve(board.task().kindCount());
    for (int kind = 0; kind < board.task().kindCount(); ++kind) {
        needs_.emplace_back(board, kind, distances);
    }
    standAt(Start);
}

void Cursor::standAt(End end) {
    position_ = board_.at(end);
    arrange();
}

void Cursor::standAt(Key key) {
    coder_.decode(key, position_);
    arrange();
}

void Cursor::arrange() {
    occupied_ = 0;
    totalNeeds_ = {};
    for (int kind = 0; kind < std::ssize(position_); ++kind) {
        occupied_ |= position_[kind];
        needs_[kind].arrange(position_[kind]);
        totalNeeds_[Start] += needs_[kind].to(Start);
        totalNeeds_[Goal] += needs_[kind].to(Goal);
    }
    isEncoded_ = false;
    estimates_ = totalNeeds_;
    if (lines_) {
        lines_->arrange(position_);
        for (const End end : bothEnds) {
            estimates_[end] = std::max(estimates_[end], lines_->exitsTo(end));
        }
    }
}

// A key stands for all the images of a position, so the steps are found anew.
void Cursor::offer(const std::vector<Key>& toStart, const std::vector<Key>& toGoal) {
    Steps steps(board_.task().memory());
    int mover = board_.firstMover(Start);
    const auto goTo = [&](const Key& key, Key (Cursor::*keyOf)(WordStep)) {
        if ((this->*keyOf)({}) == key) {
            return;
        }
        std::optional<WordStep> found;
        forEachStep(mover, anywhere, [&](WordStep step, const ByEnd<Prospect>&) {
            found = (this->*keyOf)(step) == key ? step : found;
        });
        const auto [kind, from, to] = found.value();
        steps.push_back({board_.node(from), board_.node(to)});
        position_[kind] ^= only(from) | only(to);
        arrange();
        mover = nextMover(mover);
    };
    standAt(Start);
    for (const Key& key : std::views::reverse(toStart)) {
        goTo(key, &Cursor::keyAfter);
    }
    for (const Key& key : toGoal) {
        goTo(key, &Cursor::oppositeKeyAfter);
    }
    offerSteps(board_.task(), steps);
}

} // namespace caracole::swapping::words
