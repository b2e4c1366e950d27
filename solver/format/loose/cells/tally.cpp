#include "solver/format/loose/cells/tally.h"

#include "solver/format/loose/cells/words.h"

namespace caracole::loose {

Tally::Tally(const Rows& rows) {
    for (const Row& row : rows) {
        add(row);
    }
}

void Tally::add(const Row& row) {
    for (const Cell cell : row.cells) {
        ++counts[cell.size() > 3 && isStep(cell) ? "1000" : cell];
    }
}

bool Tally::marksEmptySquares() const {
    return count(isEmptyMark) > 0;
}

bool Tally::hasNoPieces() const {
    return count([](Cell symbol) { return !isStep(symbol) && !isGround(symbol); }) == 0;
}

std::set<int> stepsIn(const Rows& rows) {
    std::set<int> numbers;
    for (const Row& row : rows) {
        for (const Cell cell : row.cells) {
            numbers.insert(labelNumber(cell).value_or(0));
        }
    }
    numbers.erase(0);
    return numbers;
}

} // namespace caracole::loose
