#include "solver/model/timeline.h"

#include <algorithm>
#include <utility>

namespace caracole {

Timeline::Timeline(Board start, std::shared_ptr<const Solution> solution)
    : board_(std::move(start)), solution_(std::move(solution)), taken_(moveCount(), letter::empty) {
    seek(moveCount());
    seek(0);
}

void Timeline::seek(int step) {
    step = std::clamp(step, 0, moveCount());
    for (; step_ < step; ++step_) {
        const Move move = solution_->moves[step_];
        taken_[step_] = board_.move(move.from, move.to);
    }
    while (step_ > step) {
        const Move move = solution_->moves[--step_];
        board_.moveBack(move.from, move.to, taken_[step_]);
    }
}

} // namespace caracole
