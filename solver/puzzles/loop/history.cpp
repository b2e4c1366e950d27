#include "solver/puzzles/loop/history.h"

#include <algorithm>

namespace caracole::loop {

void History::addRow(Layer& layer, int firstPosition) {
    int number = static_cast<int>(rows_.size());
    layer.forEach([&](Partial& partial) {
        rows_.push_back({partial.frontier.ends >> firstPosition, partial.history});
        partial.history = number++;
    });
}

std::vector<std::uint64_t> History::rowsUpTo(int last) const {
    std::vector<std::uint64_t> result;
    for (int number = last; number != beginning; number = rows_[number].earlier) {
        result.push_back(rows_[number].downwards);
    }
    std::ranges::reverse(result);
    return result;
}

void History::tidy(Layer& layer) {
    constexpr std::size_t smallSize = 1 << 16;
    constexpr int needed = 0;
    if (rows_.size() < 4 * kept_ + smallSize) {
        return;
    }
    layer.forEach([&](const Partial& partial) {
        for (int number = partial.history; number != beginning && rows_[number].newNumber != needed;
             number = rows_[number].earlier) {
            rows_[number].newNumber = needed;
        }
    });
    const auto renumbered = [&](int number) {
        return number == beginning ? beginning : rows_[number].newNumber;
    };
    std::pmr::deque<Row> kept(context_.memory());
    for (Row& row : rows_) {
        context_.poll();
        if (row.newNumber == needed) {
            row.newNumber = static_cast<int>(kept.size());
            kept.push_back({row.downwards, renumbered(row.earlier)});
        }
    }
    layer.forEach([&](Partial& partial) { partial.history = renumbered(partial.history); });
    rows_.swap(kept);
    kept_ = rows_.size();
}

} // namespace caracole::loop
