#include "solver/engines/outline_turns.h"

#include <algorithm>

namespace caracole {

std::vector<OutlineTurn> turnsOfOutline(const Board& board) {
    std::vector<Square> squares;
    for (int index = 0; index < board.area(); ++index) {
        if (board.exists(board.square(index))) {
            squares.push_back(board.square(index));
        }
    }
    const auto [left, right] = std::ranges::minmax(squares, {}, &Square::column);
    const Square corner{squares.front().row, left.column};
    const Offset size = Square{squares.back().row, right.column} - corner;
    std::vector<OutlineTurn> turns;
    for (int kind = 0; kind < 8; ++kind) {
        const bool flipsRows = (kind & 1) != 0;
        const bool flipsColumns = (kind & 2) != 0;
        const bool transposes = (kind & 4) != 0;
        OutlineTurn turn(board.area());
        const auto lands = [&](Square square) {
            Offset at = square - corner;
            at = {flipsRows ? size.rows - at.rows : at.rows,
                  flipsColumns ? size.columns - at.columns : at.columns};
            const Square image = corner + (transposes ? Offset{at.columns, at.rows} : at);
            turn[board.index(square)] = static_cast<std::uint16_t>(board.index(image));
            return board.exists(image);
        };
        if (std::ranges::all_of(squares, lands)) {
            turns.push_back(std::move(turn));
        }
    }
    return turns;
}

} // namespace caracole
