#pragma once

#include "solver/puzzles/swap/task.h"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

/// The searches for boards that fit in a machine word.
namespace caracole::swapping::words {

/// A set of cells. The cells are the nodes that some piece can reach, in reading order.
using Cells = std::uint64_t;
constexpr int mostCells = 64;
constexpr Cells allCells = ~Cells{0};

constexpr Cells only(int cell) {
    return Cells{1} << cell;
}
constexpr bool has(Cells cells, int cell) {
    return (cells >> cell & 1) != 0;
}
/// Calls `visit` with each cell, in ascending order.
template <typename Visit> void forEachCell(Cells cells, Visit visit) {
    for (; cells != 0; cells &= cells - 1) {
        visit(std::countr_zero(cells));
    }
}

/// Whether a step leads to later cells.
constexpr bool leadsOn(Offset step) {
    return step.rows > 0 || (step.rows == 0 && step.columns > 0);
}

/// The cells of each kind.
using Position = std::vector<Cells>;

enum End { Start, Goal };
inline constexpr std::array bothEnds{Start, Goal};
constexpr End opposite(End end) {
    return end == Start ? Goal : Start;
}
template <typename Value> using ByEnd = std::array<Value, 2>;

/// How a piece's step changes a bound on the way to one end: where it lowers it by one, and where
/// it does not raise it. Elsewhere it raises it by one.
struct Prospect {
    Cells nearer = 0;
    Cells noFarther = 0;

    int changeAt(int cell) const {
        return 1 - static_cast<int>((nearer >> cell & 1) + (noFarther >> cell & 1));
    }
    /// Where it rises by at most so much.
    Cells within(int rise) const {
        if (rise < -1) {
            return 0;
        }
        return rise > 0 ? allCells : (rise == 0 ? noFarther : nearer);
    }
};

/// A task's board and rules as operations on words.
class WordBoard {
public:
    /// None if there are too many cells, or too many kinds for a state of two words. Nor does it
    /// take an unsafe end or a play under way, whose steps cannot be taken back alike, or turns
    /// where the position does not tell whose turn it is.
    static std::optional<WordBoard> of(const Task& task);

    const Task& task() const { return *task_; }
    int size() const { return static_cast<int>(nodes_.size()); }
    int node(int cell) const { return nodes_[cell]; }
    Square square(int cell) const { return task_->graph().square(nodes_[cell]); }
    std::optional<int> cellAt(Square square) const;
    const Position& at(End end) const { return ends_[end]; }
    /// The kind that moves first on the way from an end, or `noKind` if any may.
    int firstMover(End end) const { return end == Start ? task_->firstMover() : lastMover_; }

    /// No step leads beyond these cells.
    Cells range(int from) const { return ranges_[from]; }
    /// Where a piece could move or capture.
    Cells reach(int from, Cells occupied) const;
    Cells reachOfAll(Cells pieces, Cells occupied) const;
    /// Where a kind may not land under `safe`. Pieces shield nothing, since no line holds two
    /// colours.
    Cells dangerTo(int kind, const Position& position) const {
        return task_->mustStaySafe() ? reachOfAll(position[1 - kind], 0) : 0;
    }
    /// Where a piece can be after one move, or after one play if plays are counted.
    Cells destinations(int from, Cells occupied, Cells danger) const;

private:
    explicit WordBoard(const Task& task) : task_(&task) {}

    void traceMoves();
    bool needsOddLength() const;

    const Task* task_;
    std::vector<int> nodes_;
    ByEnd<Position> ends_;
    int lastMover_ = noKind;
    std::array<Cells, mostCells> ranges_{};
    /// For each cell, where it leaps.
    std::array<Cells, mostCells> leaps_{};
    /// For each direction and cell, where it slides on the empty board: to later cells, or earlier.
    std::vector<std::array<Cells, mostCells>> raysOn_;
    std::vector<std::array<Cells, mostCells>> raysBack_;
};

} // namespace caracole::swapping::words
