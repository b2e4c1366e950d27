#include "solver/puzzles/swap/mirror.h"

#include "solver/puzzles/swap/lineup.h"

#include <algorithm>

namespace caracole::swapping {

std::optional<Mirror> Mirror::of(const Task& task) {
    if (task.hasTurns() || task.pieceInPlay() ||
        (task.mustStaySafe() && Lineup(task).findAttack())) {
        return std::nullopt;
    }
    Mirror mirror;
    for (int kind = 0; kind < task.kindCount(); ++kind) {
        const auto takesOver = [&](int other) {
            return std::ranges::equal(task.nodesOf(other, task.goal()),
                                      task.nodesOf(kind, task.start()));
        };
        int heir = 0;
        while (heir < task.kindCount() && !takesOver(heir)) {
            ++heir;
        }
        if (heir == task.kindCount()) {
            return std::nullopt;
        }
        for (int piece = task.firstPiece(heir); piece < task.firstPiece(heir + 1); ++piece) {
            mirror.originals_.push_back(piece);
        }
    }
    // A meeting is looked up one way only, so the renaming must be its own inverse.
    for (int piece = 0; piece < task.pieceCount(); ++piece) {
        if (mirror.originals_[mirror.originals_[piece]] != piece) {
            return std::nullopt;
        }
    }
    return mirror;
}

void Mirror::reflect(const Placement& placement, Placement& image) const {
    image.resize(placement.size());
    std::ranges::transform(originals_, image.begin(), [&](int piece) { return placement[piece]; });
}

} // namespace caracole::swapping
