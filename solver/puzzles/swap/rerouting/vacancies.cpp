#include "solver/puzzles/swap/rerouting/vacancies.h"

#include <numeric>

namespace caracole::swapping {

Vacancies::Vacancies(const Task& task)
    : task_(task), vacancies_(task.graph().size(), {Period(), none}, task.memory()),
      latest_(task.graph().size(), task.memory()), touched_(task.memory()) {
    std::iota(latest_.begin(), latest_.end(), 0);
}

void Vacancies::survey(const Plan& plan) {
    for (const int node : touched_) {
        latest_[node] = node;
        vacancies_[node].period = {};
    }
    touched_.clear();
    vacancies_.resize(latest_.size());

    for (int piece = 0; piece < task_.pieceCount(); ++piece) {
        if (plan.isOnBoard[piece]) {
            close(task_.start()[piece], -1);
        }
    }
    for (int moment = 0; moment < plan.length(); ++moment) {
        const Step move = plan.entries[moment].move;
        open(move.from, moment + 1);
        close(move.to, moment);
        task_.forEachPassed(move, [&](int node) {
            close(node, moment);
            open(node, moment + 1);
        });
    }
    task_.context().poll(1 + std::ssize(touched_) / 4);
}

void Vacancies::close(int node, int last) {
    vacancies_[latest_[node]].period.last = last;
    touched_.push_back(node);
}

void Vacancies::open(int node, int first) {
    vacancies_.push_back({{.first = first}, latest_[node]});
    latest_[node] = count() - 1;
}

} // namespace caracole::swapping
