#include "solver/puzzles/swap/states/walls.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

constexpr int unseen = -1;
constexpr int wall = -2;

} // namespace

Walls::Walls(const Task& task, const Placement& target)
    : task_(task), target_(target), targetKinds_(task.contents(target)), rooms_(task.memory()),
      pending_(task.memory()) {}

int Walls::countStranded(const Placement& placement) {
    rooms_.assign(task_.graph().size(), unseen);
    for (int piece = 0; piece < task_.pieceCount(); ++piece) {
        if (targetKinds_[placement[piece]] == task_.kindOf(piece)) {
            rooms_[placement[piece]] = wall;
        }
    }
    const int kinds = task_.kindCount();
    surpluses_.clear();
    for (int piece = 0; piece < task_.pieceCount(); ++piece) {
        const int node = placement[piece];
        if (rooms_[node] == unseen) {
            labelRoom(node, static_cast<int>(surpluses_.size()) / kinds);
            surpluses_.resize(surpluses_.size() + kinds);
        }
        if (rooms_[node] != wall) {
            ++surpluses_[rooms_[node] * kinds + task_.kindOf(piece)];
        }
    }
    for (int piece = 0; piece < task_.pieceCount(); ++piece) {
        if (const int room = rooms_[target_[piece]]; room >= 0) {
            --surpluses_[room * kinds + task_.kindOf(piece)];
        }
    }
    int stranded = 0;
    for (const int surplus : surpluses_) {
        stranded += std::max(surplus, 0);
    }
    task_.context().poll(1 + task_.graph().size() / 16);
    return stranded;
}

void Walls::labelRoom(int seed, int room) {
    rooms_[seed] = room;
    for (pending_.assign(1, seed); !pending_.empty();) {
        task_.context().poll();
        const int node = pending_.back();
        pending_.pop_back();
        for (const int next : task_.graph().neighbours(node)) {
            if (rooms_[next] == unseen) {
                rooms_[next] = room;
                pending_.push_back(next);
            }
        }
    }
}

} // namespace caracole::swapping
