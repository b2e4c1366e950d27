#include "solver/puzzles/loop/history.h"

#include <algorithm>

namespace caracole::loop {

std::vector<std::uint64_t> History::rowsUpTo(int last) const {
    std::vector<std::uint64_t> result;
    for (int number = last; number != beginning; number = rows_[number].earlier) {
        result.push_back(rows_[number].downwards);
    }
    std::ranges::reverse(result);
    return result;
}

void History::keepOnly(std::pmr::vector<int>& lasts) {
    constexpr int needed = 0;
    for (int number : lasts) {
        while (number != beginning && rows_[number].newNumber != needed) {
            context_->poll();
            rows_[number].newNumber = needed;
            number = rows_[number].earlier;
        }
    }
    const auto renumber = [&](int number) {
        return number == beginning ? beginning : rows_[number].newNumber;
    };
    std::pmr::deque<Row> kept(context_->memory());
    for (Row& row : rows_) {
        context_->poll();
        if (row.newNumber == needed) {
            row.newNumber = static_cast<int>(kept.size());
            kept.push_back({row.downwards, renumber(row.earlier)});
        }
    }
    std::ranges::transform(lasts, lasts.begin(), renumber);
    rows_.swap(kept);
    kept_ = rows_.size();
}

} // namespace caracole::loop
