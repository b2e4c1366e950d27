
#include "solver/engines/visiting_space.h"
#include "solver/puzzles/loop/search.h"

namespace caracole::loop {

// Moves along rows and along columns alternate, and so do the colours. So in one of its two
// directions a loop leaves every dark square along a row, and every light one along a column.
std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context) {
    const auto allows = [&](Move move) {
        return start.board.isDark(move.from) == (move.from.row == move.to.row);
    };
    return visitingSpace(
        start.board, {.piece = Piece::leaper(0, 1), .mustClose = true, .oneWay = allows}, context);
}

} // namespace caracole::loop
