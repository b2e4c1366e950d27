#include "solver/format/cells/tally.h"

#include "solver/format/cells/words.h"

namespace caracole::loose {

Tally::Tally(const Rows& rows) {
    for (const Row& row : rows) {
        add(row);
    }
}

void Tally::add(const Row& row) {
    for (const Cell cell : row.cells) {
        ++counts[cell];
    }
}

bool Tally::marksEmptySquares() const {
    return count(isEmptyMark) > 0;
}

bool Tally::hasNoPieces() const {
    return count([](Cell symbol) { return !isStep(symbol) && !isGround(symbol); }) == 0;
}

std::set<int> Tally::numbers() const {
    std::set<int> numbers;
    for (const auto& [symbol, times] : counts) {
        if (isStep(symbol)) {
            numbers.insert(labelNumber(symbol).value_or(0));
        }
    }
    return numbers;
}

} // namespace caracole::loose
