#pragma once

#include "solver/model/board.h"

#include <algorithm>

namespace caracole::loop {

struct Rectangle {
    Square corner; ///< the top left square
    int rows = 0;
    int columns = 0;

    bool contains(Square square) const {
        return square.row >= corner.row && square.row < corner.row + rows &&
               square.column >= corner.column && square.column < corner.column + columns;
    }
    Square toLocal(Square square) const {
        return {square.row - corner.row, square.column - corner.column};
    }
    Square toOuter(Square local) const { return local + Offset{corner.row, corner.column}; }
};

/// The smallest rectangle round the squares added so far.
class Extent {
public:
    void add(Square square) {
        least_ = {std::min(least_.row, square.row), std::min(least_.column, square.column)};
        most_ = {std::max(most_.row, square.row), std::max(most_.column, square.column)};
    }

    Rectangle rectangle() const {
        return {least_, most_.row - least_.row + 1, most_.column - least_.column + 1};
    }

private:
    Square least_{Board::largestSide, Board::largestSide};
    Square most_;
};

} // namespace caracole::loop
