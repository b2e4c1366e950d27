#include "solver/puzzles/loop/history.h"

#include <algorithm>

namespace caracole::loop {
namespace {

constexpr int neededMark = 0;

} // namespace

// A square is visited when just one of its upper and lower sides is crossed.
void drawLoop(Patch& patch, const Descents& descents) {
    const auto goesDown = [&](int row, int column) {
        if (row < 0) {
            return (patch[Square{0, column}].open & side::up) != 0;
        }
        return row < std::ssize(descents) && (descents[row] >> column & 1) != 0;
    };
    patch.eraseLoop();
    for (int row = 0; row < patch.rows(); ++row) {
        Sides next = (patch[Square{row, 0}].open & side::left) != 0 ? side::left : side::right;
        for (int column = 0; column < patch.columns(); ++column) {
            if (const bool down = goesDown(row, column); down != goesDown(row - 1, column)) {
                patch[Square{row, column}].taken = next | (down ? side::down : side::up);
                next = opposite(next);
            }
        }
    }
}

Descents History::upTo(int last) const {
    Descents descents;
    for (int number = last; number != beginning; number = rows_[number].earlier) {
        descents.push_back(rows_[number].downwards);
    }
    std::ranges::reverse(descents);
    return descents;
}

bool History::isUntidy() const {
    constexpr std::size_t smallSize = 1 << 16;
    return rows_.size() >= 4 * kept_ + smallSize;
}

void History::markAsNeeded(int last) {
    for (int number = last; number != beginning && rows_[number].newNumber != neededMark;
         number = rows_[number].earlier) {
        rows_[number].newNumber = neededMark;
    }
}

std::pmr::deque<History::Row> History::neededRows() {
    std::pmr::deque<Row> kept(context_.memory());
    for (Row& row : rows_) {
        context_.poll();
        if (row.newNumber == neededMark) {
            row.newNumber = static_cast<int>(kept.size());
            kept.push_back({row.downwards, renumbered(row.earlier)});
        }
    }
    return kept;
}

} // namespace caracole::loop
