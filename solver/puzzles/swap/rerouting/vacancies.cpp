#include "solver/puzzles/swap/rerouting/vacancies.h"

#include <numeric>

namespace caracole::swapping {

Vacancies::Vacancies(const Task& task)
    : task_(task), vacancies_(task.graph().size(), {Period(), none}, task.memory()),
      latest_(task.graph().size(), task.memory()), claims_(task.graph().size(), task.memory()),
      touched_(task.memory()) {
    std::iota(latest_.begin(), latest_.end(), 0);
}

void Vacancies::survey(const Plan& plan, int kind) {
    for (const int node : touched_) {
        latest_[node] = node;
        vacancies_[node].period = {};
        claims_[node] = 0;
    }
    touched_.clear();
    vacancies_.resize(latest_.size());

    const auto attacksOf = [&](int piece, int node) {
        const bool isEnemy = task_.mustStaySafe() && task_.kindOf(piece) != kind;
        return isEnemy ? task_.graph().neighbours(node) : std::span<const int>();
    };
    const auto land = [&](int piece, int node, int moment) {
        claim(node, moment);
        for (const int attacked : attacksOf(piece, node)) {
            claim(attacked, moment);
        }
    };
    for (int piece = 0; piece < task_.pieceCount(); ++piece) {
        if (plan.isOnBoard[piece]) {
            land(piece, task_.start()[piece], -1);
        }
    }
    for (int moment = 0; moment < plan.length(); ++moment) {
        const auto [piece, move] = plan.entries[moment];
        land(piece, move.to, moment);
        release(move.from, moment);
        for (const int attacked : attacksOf(piece, move.from)) {
            release(attacked, moment);
        }
        task_.forEachPassed(move, [&](int node) {
            claim(node, moment);
            release(node, moment);
        });
    }
    task_.context().poll(1 + std::ssize(touched_) / 4);
}

void Vacancies::claim(int node, int moment) {
    if (claims_[node]++ == 0) {
        vacancies_[latest_[node]].period.last = moment;
        touched_.push_back(node);
    }
}

void Vacancies::release(int node, int moment) {
    if (--claims_[node] == 0) {
        vacancies_.push_back({{.first = moment + 1}, latest_[node]});
        latest_[node] = count() - 1;
    }
}

} // namespace caracole::swapping
