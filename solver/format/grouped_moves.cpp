#include "solver/format/grouped_moves.h"

namespace caracole {

std::vector<std::string> movesByPiece(const Board& board, const Solution& solution) {
    std::vector<std::string> groups;
    std::optional<Square> reached = solution.first;
    if (reached) {
        groups.push_back(board.name(*reached));
    }
    for (const Move move : solution.moves) {
        if (move.from != reached) {
            groups.push_back(board.name(move.from));
        }
        groups.back() += '-' + board.name(move.to);
        reached = move.to;
    }
    return groups;
}

} // namespace caracole
