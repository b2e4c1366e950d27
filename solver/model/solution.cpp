#include "solver/model/solution.h"

namespace caracole {

Solution Solution::along(std::span<const Square> route) {
    Solution solution;
    solution.moves.reserve(route.size());
    for (const Square square : route) {
        solution.extendTo(square);
    }
    return solution;
}

void Solution::extendTo(Square next) {
    if (first) {
        moves.push_back({moves.empty() ? *first : moves.back().to, next});
    } else {
        first = next;
    }
}

std::vector<Square> Solution::route() const {
    std::vector<Square> squares;
    if (first) {
        squares.reserve(moves.size() + 1);
        squares.push_back(*first);
        for (const Move& move : moves) {
            squares.push_back(move.to);
        }
    }
    return squares;
}

} // namespace caracole
