#include "solver/puzzles/swap/layout.h"

#include <utility>

namespace caracole::swapping {

Layout::Layout(const Task& task)
    : task_(task), occupants_(task.graph().size(), noPiece, task.memory()), flood_(task) {
    arrange(task.start());
}

void Layout::arrange(const Placement& placement) {
    for (const int node : placement_) {
        occupants_[node] = noPiece;
    }
    placement_ = placement;
    for (int piece = 0; piece < task_.pieceCount(); ++piece) {
        occupants_[placement_[piece]] = piece;
    }
    mayHaveAttack_ = task_.mustStaySafe() && findAttack();
}

void Layout::play(Step step) {
    const int piece = std::exchange(occupants_[step.from], noPiece);
    occupants_[step.to] = piece;
    placement_[piece] = step.to;
}

std::optional<Step> Layout::findAttack() const {
    for (const int attacker : task_.nodesOf(0, placement_)) {
        if (const auto victim = findVictim(attacker)) {
            return Step{attacker, *victim};
        }
    }
    return std::nullopt;
}

std::optional<int> Layout::findVictim(int attacker) const {
    const int enemy = nextMover(kindOn(attacker));
    std::optional<int> victim;
    int looks = 0;
    task_.forEachReach(attacker, [&](int node) {
        ++looks;
        if (kindOn(node) == enemy) {
            victim = node;
        }
        return isEmpty(node);
    });
    task_.context().poll(1 + looks / 8);
    return victim;
}

std::span<const int> Layout::destinations(int piece) {
    const int home = placement_[piece];
    flood_.restart(home);
    occupants_[home] = noPiece;
    addLandings(piece, home);
    if (task_.countsPlays()) {
        for (std::size_t next = 1; next < flood_.reached().size(); ++next) {
            addLandings(piece, flood_.reached()[next]);
        }
    }
    occupants_[home] = piece;
    placement_[piece] = home;
    return std::span(flood_.reached()).subspan(1);
}

void Layout::addLandings(int piece, int from) {
    int looks = 0;
    task_.forEachReach(from, [&](int to) {
        ++looks;
        if (!isEmpty(to)) {
            return false;
        }
        if (!flood_.has(to) && (!task_.mustStaySafe() || isSafeToLand(piece, to))) {
            flood_.add(to, from);
        }
        return true;
    });
    task_.context().poll(1 + looks / 16);
}

// The piece is in hand. A slider may have uncovered an attack between two others.
bool Layout::isSafeToLand(int piece, int node) {
    occupants_[node] = piece;
    placement_[piece] = node;
    const bool isSafe = !findVictim(node) && !((mayHaveAttack_ || task_.slides()) && findAttack());
    occupants_[node] = noPiece;
    return isSafe;
}

void Layout::spellOut(Step step, Steps& moves) {
    destinations(pieceOn(step.from));
    const Steps wayBack = flood_.wayBack(step.to);
    for (auto move = wayBack.rbegin(); move != wayBack.rend(); ++move) {
        moves.push_back(move->reversed());
    }
    play(step);
}

void offerSteps(const Task& task, const Steps& steps) {
    Layout layout(task);
    Steps moves(task.memory());
    for (const Step step : steps) {
        layout.spellOut(step, moves);
    }
    task.offer(moves);
}

} // namespace caracole::swapping
