#include "app/control/shapes.h"

#include <algorithm>
#include <cmath>

namespace caracole {

std::vector<Square> lineOfSquares(const Board& board, Square from, Square to) {
    const Offset whole = to - from;
    const int steps = std::max(std::abs(whole.rows), std::abs(whole.columns));
    std::vector<Square> squares;
    for (int step = 0; step <= steps; ++step) {
        const double share = steps == 0 ? 0 : static_cast<double>(step) / steps;
        const Square square = from + Offset{static_cast<int>(std::lround(whole.rows * share)),
                                            static_cast<int>(std::lround(whole.columns * share))};
        if (board.contains(square)) {
            squares.push_back(square);
        }
    }
    return squares;
}

std::vector<Square> rectangleOfSquares(const Board& board, Square corner, Square opposite) {
    const int top = std::max(std::min(corner.row, opposite.row), 0);
    const int bottom = std::min(std::max(corner.row, opposite.row), board.rows() - 1);
    const int left = std::max(std::min(corner.column, opposite.column), 0);
    const int right = std::min(std::max(corner.column, opposite.column), board.columns() - 1);
    std::vector<Square> squares;
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            squares.push_back({row, column});
        }
    }
    return squares;
}

std::vector<Square> regionOfSquares(const Board& board, Square seed) {
    if (!board.contains(seed)) {
        return {};
    }
    std::vector<bool> isFound(board.area());
    isFound[board.index(seed)] = true;
    std::vector<Square> region = {seed};
    for (std::size_t next = 0; next < region.size(); ++next) {
        for (const Offset side : {Offset{-1, 0}, Offset{0, -1}, Offset{0, 1}, Offset{1, 0}}) {
            const Square square = region[next] + side;
            if (board.contains(square) && board.at(square) == board.at(seed) &&
                !isFound[board.index(square)]) {
                isFound[board.index(square)] = true;
                region.push_back(square);
            }
        }
    }
    return region;
}

} // namespace caracole
