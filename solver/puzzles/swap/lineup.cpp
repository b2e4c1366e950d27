#include "solver/puzzles/swap/lineup.h"

#include <cassert>
#include <utility>

namespace caracole::swapping {

Lineup::Lineup(const Task& task)
    : task_(task), occupants_(task.graph().size(), noPiece, task.memory()), flood_(task) {
    arrange(task.start());
}

void Lineup::arrange(const Placement& placement) {
    for (const int node : placement_) {
        occupants_[node] = noPiece;
    }
    placement_ = placement;
    for (int piece = 0; piece < task_.pieceCount(); ++piece) {
        occupants_[placement_[piece]] = piece;
    }
    mayHaveAttack_ = task_.mustStaySafe() && findAttack();
}

void Lineup::play(Step step) {
    assert(!isEmpty(step.from) && isEmpty(step.to));
    const int piece = std::exchange(occupants_[step.from], noPiece);
    occupants_[step.to] = piece;
    placement_[piece] = step.to;
}

std::optional<Step> Lineup::findAttack() const {
    for (const int attacker : task_.nodesOf(0, placement_)) {
        if (const auto victim = findVictim(attacker)) {
            return Step{attacker, *victim};
        }
    }
    return std::nullopt;
}

std::optional<int> Lineup::findVictim(int attacker) const {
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

std::span<const int> Lineup::landings(int piece) {
    flood_.restart(placement_[piece]);
    addLandings(piece, placement_[piece]);
    return std::span(flood_.reached()).subspan(1);
}

std::span<const int> Lineup::destinations(int piece) {
    if (!task_.countsPlays()) {
        return landings(piece);
    }
    findWalk(piece, Flood::nowhere);
    return std::span(flood_.reached()).subspan(1);
}

void Lineup::addLandings(int piece, int from) {
    const int home = placement_[piece];
    occupants_[home] = noPiece;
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
    occupants_[home] = piece;
    placement_[piece] = home;
    task_.context().poll(1 + looks / 8);
}

// The piece is in hand. A slider may have uncovered an attack between two others.
bool Lineup::isSafeToLand(int piece, int node) {
    occupants_[node] = piece;
    placement_[piece] = node;
    const bool isSafe = !findVictim(node) && !((mayHaveAttack_ || task_.slides()) && findAttack());
    occupants_[node] = noPiece;
    return isSafe;
}

bool Lineup::findLongWalk(int piece, int aim) {
    const int home = placement_[piece];
    occupants_[home] = noPiece;
    // If the aim is hemmed in, this keeps the search from spreading over the whole board.
    int looksLeft = 20 * (task_.board().rows() + task_.board().columns());
    const bool isFound = flood_.headFor(home, aim, [&](int node) {
        return looksLeft-- > 0 && isEmpty(node) &&
               (!task_.mustStaySafe() || isSafeToLand(piece, node));
    });
    occupants_[home] = piece;
    placement_[piece] = home;
    return isFound;
}

void Lineup::walkTo(int node, Steps& moves) {
    appendReversed(flood_.wayBack(node), moves);
    if (const int home = flood_.reached().front(); node != home) {
        play({home, node});
    }
}

bool startsUnsafe(const Task& task) {
    return task.mustStaySafe() && Lineup(task).findAttack();
}

void offerSteps(const Task& task, const Steps& steps) {
    Lineup lineup(task);
    Steps moves(task.memory());
    for (const Step step : steps) {
        lineup.findWalk(lineup.pieceOn(step.from), [&](int node) { return node == step.to; });
        lineup.walkTo(step.to, moves);
    }
    task.offer(moves);
}

} // namespace caracole::swapping
