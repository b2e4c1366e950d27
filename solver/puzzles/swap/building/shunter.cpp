#include "solver/puzzles/swap/building/shunter.h"

namespace caracole::swapping {

Shunter::Shunter(const Task& task)
    : task_(task), lineup_(task), flood_(task), moves_(task.memory()),
      isLocked_(task.graph().size(), false, task.memory()) {}

void Shunter::play(Step move) {
    task_.context().poll();
    lineup_.play(move);
    moves_.push_back(move);
}

void Shunter::rollBack(int count) {
    for (; moveCount() > count; moves_.pop_back()) {
        lineup_.play(moves_.back().reversed());
    }
}

void Shunter::retrace(int first, int last) {
    for (int move = last - 1; move >= first; --move) {
        play(moves_[move].reversed());
    }
}

void Shunter::lock(int node) {
    isLocked_[node] = true;
    locks_.push_back(node);
}

void Shunter::unlockAll() {
    for (const int node : locks_) {
        isLocked_[node] = false;
    }
    locks_.clear();
}

bool Shunter::clear(int node) {
    if (lineup_.isEmpty(node)) {
        return true;
    }
    const std::optional<int> gap = flood_.find(
        node, [&](int next) { return !isLocked_[next]; },
        [&](int next) { return lineup_.isEmpty(next); });
    if (gap) {
        for (const Step step : flood_.wayBack(*gap)) {
            play(step.reversed());
        }
    }
    return gap.has_value();
}

bool Shunter::fetchFromAfar(int target, int source) {
    return flood_.headFor(target, source, [&](int node) { return !isLocked_[node]; }) &&
           carry(flood_.wayBack(source));
}

bool Shunter::carry(const Steps& way) {
    for (const Step step : way) {
        isLocked_[step.from] = true;
        const bool isClear = clear(step.to);
        isLocked_[step.from] = false;
        if (!isClear) {
            return false;
        }
        play(step);
    }
    return true;
}

void Shunter::moveUp(const Steps& way) {
    int end = static_cast<int>(way.size());
    for (int first = end - 1; first >= 0; --first) {
        if (!lineup_.isEmpty(way[first].from)) {
            for (int step = first; step < end; ++step) {
                play(way[step]);
            }
            end = first;
        }
    }
}

Steps Shunter::tidyMoves() const {
    Steps tidy(task_.memory());
    for (const Step move : moves_) {
        task_.context().poll();
        const bool goesOn = !tidy.empty() && tidy.back().to == move.from;
        if (goesOn && tidy.back().from == move.to) {
            tidy.pop_back();
        } else if (goesOn && task_.slides() &&
                   task_.directionOf(tidy.back()) == task_.directionOf(move)) {
            tidy.back().to = move.to;
        } else {
            tidy.push_back(move);
        }
    }
    return tidy;
}

} // namespace caracole::swapping
