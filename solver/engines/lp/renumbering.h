#pragma once

#include "solver/engines/lp/linear_program.h"

#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace caracole::lp {

/// Takes out the items at these ascending places. The others keep their order.
template <typename Item> void removeAt(std::vector<Item>& items, std::span<const int> places) {
    std::size_t gone = 0;
    for (int place = 0; place < std::ssize(items); ++place) {
        if (gone < places.size() && places[gone] == place) {
            ++gone;
        } else if (gone > 0) {
            items[place - gone] = std::move(items[place]);
        }
    }
    items.resize(items.size() - gone);
}

/// Takes the terms of these ascending columns out of the rows, and numbers the others anew.
inline void removeColumns(std::span<Row> rows, std::span<const int> columns, int columnCount) {
    std::vector<int> kept(columnCount);
    std::iota(kept.begin(), kept.end(), 0);
    removeAt(kept, columns);
    std::vector<int> numbers(columnCount, -1);
    for (int number = 0; number < std::ssize(kept); ++number) {
        numbers[kept[number]] = number;
    }
    for (Row& row : rows) {
        for (Term& term : row.terms) {
            term.index = numbers[term.index];
        }
        std::erase_if(row.terms, [](Term term) { return term.index < 0; });
    }
}

} // namespace caracole::lp
