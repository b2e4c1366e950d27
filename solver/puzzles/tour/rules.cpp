#include "solver/puzzles/tour/rules.h"

namespace caracole::tour {
namespace {

Option closedOption() {
    return {"closed", Option::Kind::Switch, phrase("Tour", "Closed tour"),
            phrase("Tour", "The route must end on its first square")};
}

} // namespace

std::vector<Option> Rules::options() {
    return {Option::piece(false), closedOption()};
}

Rules Rules::of(const Puzzle& puzzle) {
    return {pieceOf(puzzle), closedOption().isOnIn(puzzle)};
}

int squareCount(const Board& board) {
    return board.area() - board.count({&letter::hole, 1});
}

} // namespace caracole::tour
