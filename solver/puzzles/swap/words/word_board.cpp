#include "solver/puzzles/swap/words/word_board.h"

#include <algorithm>
#include <set>

namespace caracole::swapping::words {
namespace {

/// Stops early once there are too many for a word.
std::vector<int> nodesInReach(const Task& task) {
    std::set<int> seen(task.start().begin(), task.start().end());
    seen.insert(task.goal().begin(), task.goal().end());
    std::vector<int> pending(seen.begin(), seen.end());
    while (!pending.empty() && seen.size() <= mostCells) {
        const int node = pending.back();
        pending.pop_back();
        for (const int next : task.graph().neighbours(node)) {
            if (seen.insert(next).second) {
                pending.push_back(next);
            }
        }
    }
    return {seen.begin(), seen.end()};
}

} // namespace

std::optional<WordBoard> WordBoard::of(const Task& task) {
    if (task.pieceCount() == 0 || task.pieceInPlay() || (task.hasTurns() && !task.hasParity())) {
        return std::nullopt;
    }
    WordBoard board(task);
    board.nodes_ = nodesInReach(task);
    const int bitsPerCell = 2 * (mostCells / board.size());
    if (std::bit_width(static_cast<unsigned>(task.kindCount())) >
        static_cast<unsigned>(bitsPerCell)) {
        return std::nullopt;
    }
    board.traceMoves();
    for (const End end : bothEnds) {
        Position& position = board.ends_[end];
        position.resize(task.kindCount());
        for (int piece = 0; piece < task.pieceCount(); ++piece) {
            const int node = (end == Start ? task.start() : task.goal())[piece];
            position[task.kindOf(piece)] |= only(*board.cellAt(task.graph().square(node)));
        }
        if ((board.dangerTo(0, position) & position[0]) != 0) {
            return std::nullopt;
        }
    }
    if (task.hasTurns()) {
        board.lastMover_ =
            board.needsOddLength() ? task.firstMover() : nextMover(task.firstMover());
    }
    return board;
}

// Each move of a leaper goes between the cells at an even distance from one and the others.
bool WordBoard::needsOddLength() const {
    Cells seen = 0;
    Cells odd = 0;
    for (int seed = 0; seed < size(); ++seed) {
        bool isOdd = false;
        for (Cells ring = only(seed) & ~seen; ring != 0; isOdd = !isOdd) {
            seen |= ring;
            odd |= isOdd ? ring : 0;
            ring = reachOfAll(ring, 0) & ~seen;
        }
    }
    const Cells changed = ends_[Start][0] ^ ends_[Start][1] ^ ends_[Goal][0] ^ ends_[Goal][1];
    return std::popcount(changed & odd) % 2 != 0;
}

std::optional<int> WordBoard::cellAt(Square square) const {
    if (!task_->board().exists(square)) {
        return std::nullopt;
    }
    const int node = task_->graph().node(square);
    const auto found = std::ranges::lower_bound(nodes_, node);
    return found != nodes_.end() && *found == node ? std::optional<int>(found - nodes_.begin())
                                                   : std::nullopt;
}

void WordBoard::traceMoves() {
    for (const Offset step : task_->piece().steps()) {
        auto& moves =
            task_->slides() ? (leadsOn(step) ? raysOn_ : raysBack_).emplace_back() : leaps_;
        for (int from = 0; from < size(); ++from) {
            for (auto to = cellAt(square(from) + step); to;
                 to = task_->slides() ? cellAt(square(*to) + step) : std::nullopt) {
                moves[from] |= only(*to);
            }
        }
    }
    for (int from = 0; from < size(); ++from) {
        ranges_[from] = task_->countsPlays() ? allCells : reach(from, 0);
    }
}

// A ray loses all that lies beyond its first piece. No ray goes on from the last cell of all, nor
// back from the first, so those stand in where there is no piece.
Cells WordBoard::reach(int from, Cells occupied) const {
    Cells cells = leaps_[from];
    for (const auto& rays : raysOn_) {
        cells |= rays[from] ^ rays[std::countr_zero((rays[from] & occupied) | only(mostCells - 1))];
    }
    for (const auto& rays : raysBack_) {
        cells |= rays[from] ^ rays[std::bit_width((rays[from] & occupied) | only(0)) - 1];
    }
    return cells;
}

Cells WordBoard::reachOfAll(Cells pieces, Cells occupied) const {
    Cells cells = 0;
    forEachCell(pieces, [&](int from) { cells |= reach(from, occupied); });
    return cells;
}

Cells WordBoard::destinations(int from, Cells occupied, Cells danger) const {
    const Cells others = occupied ^ only(from);
    const Cells open = ~(occupied | danger);
    Cells reached = reach(from, others) & open;
    for (Cells fresh = task_->countsPlays() ? reached : 0; fresh != 0; reached |= fresh) {
        fresh = reachOfAll(fresh, others) & open & ~reached;
    }
    return reached;
}

} // namespace caracole::swapping::words
