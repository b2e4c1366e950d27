#include "solver/model/guards.h"

#include <algorithm>

namespace caracole {

namespace {

bool letsAttacksThrough(char cell, const Men& men) {
    return cell == letter::empty || (cell != letter::hole && men[cell].isStar());
}

} // namespace

Guards::Guards(const Board& board, const Men& men, Side side) : men_(men), side_(side) {
    for (const Man* man : men.on(board)) {
        for (const auto [step, slides] : man->rays.all()) {
            if (man->side == side) {
                ways_.push_back({{-step.rows, -step.columns}, slides});
            }
        }
    }
    std::ranges::sort(ways_);
    ways_.erase(std::unique(ways_.begin(), ways_.end()), ways_.end());
}

// It looks outwards from the target, which takes no longer among thousands of guards.
std::optional<Square> Guards::attackerOf(const Board& board, Square target,
                                         std::optional<Move> after) const {
    const auto cellAt = [&](Square square) {
        if (!board.contains(square)) {
            return letter::hole;
        }
        if (after && square == after->from) {
            return letter::empty;
        }
        return board.at(after && square == after->to ? after->from : square);
    };
    for (const auto [step, slides] : ways_) {
        Square origin = target + step;
        while (slides && letsAttacksThrough(cellAt(origin), men_)) {
            origin = origin + step;
        }
        // The way must be this man's own: another's leap would carry a slide over what blocks it.
        const Ray ray{{-step.rows, -step.columns}, slides};
        if (const Man* man = men_.find(cellAt(origin));
            man != nullptr && man->side == side_ && std::ranges::count(man->rays.all(), ray) > 0) {
            return origin;
        }
    }
    return std::nullopt;
}

std::vector<bool> Guards::guardedSquares(const Board& board) const {
    std::vector<bool> isGuarded(board.area());
    for (const Square origin : board.find(men_.symbols(side_))) {
        men_[board.at(origin)].rays.walk(origin, [&](Square square) {
            if (!board.exists(square)) {
                return false;
            }
            isGuarded[board.index(square)] = true;
            const char cell = board.at(square);
            return letsAttacksThrough(cell, men_) ||
                   (men_[cell].role == Role::Mover && men_[cell].side != side_);
        });
    }
    return isGuarded;
}

} // namespace caracole
