#include "solver/study/maps/distance_map.h"

#include "solver/model/guards.h"

#include <algorithm>
#include <array>
#include <queue>
#include <utility>

namespace caracole {
namespace {

bool isSet(const std::atomic<bool>* flag) {
    return flag != nullptr && flag->load(std::memory_order_relaxed);
}

} // namespace

Movement::Movement(Men men, const Traits& traits, const Man& mover)
    : men_(std::move(men)), traits_(traits), rays_(mover.rays) {}

void Movement::avoidGuards(const Board& board) {
    if (traits_.blackGuards && !traits_.whiteGuards) {
        isGuarded_ = Guards(board, men_, Side::Black).guardedSquares(board);
    }
}

std::vector<const Man*> moversOn(const Board& board, const Men& men) {
    std::vector<const Man*> movers;
    for (const Man* man : men.on(board)) {
        if (man->role == Role::Mover &&
            std::ranges::count(movers, man->piece(), &Man::piece) == 0) {
            movers.push_back(man);
        }
    }
    return movers.empty() ? std::vector{&men.firstMover()} : movers;
}

DistanceMap::DistanceMap(const Board& board, const Movement& movement, Square origin,
                         const std::atomic<bool>* stop)
    : origin_(origin), columns_(board.columns()), moves_(board.area(), unreached) {
    if (!movement.canLand(board, origin)) {
        return;
    }
    moves_[board.index(origin)] = 0;
    if (movement.mustTurn()) {
        spreadTurning(board, movement, stop);
    } else {
        spread(board, movement, stop);
    }
    farthest_ = *std::max_element(moves_.begin(), moves_.end());
}

void DistanceMap::spread(const Board& board, const Movement& movement,
                         const std::atomic<bool>* stop) {
    std::queue<Square> queue({origin_});
    for (; !queue.empty() && !isSet(stop); queue.pop()) {
        const Square from = queue.front();
        const int next = moves_[board.index(from)] + 1;
        movement.rays().walk(from, [&](Square to) {
            if (!movement.canEnter(board, to)) {
                return false;
            }
            const bool endsSlide = movement.isPrey(board.at(to));
            if (!movement.canLand(board, to) || movement.isGuarded(board.index(to))) {
                return !endsSlide;
            }
            int& moves = moves_[board.index(to)];
            if (moves == unreached) {
                moves = next;
                queue.push(to);
            }
            // A nearer square follows the rest of the line itself, which keeps this linear.
            return moves >= next && !endsSlide;
        });
    }
}

// A square is reached twice: once to be left along its row, and once along its column.
void DistanceMap::spreadTurning(const Board& board, const Movement& movement,
                                const std::atomic<bool>* stop) {
    struct Arrival {
        Square square;
        bool leavesAlongRow;
        int moves;
    };
    std::vector<std::array<bool, 2>> isQueued(board.area());
    std::queue<Arrival> queue({{origin_, false, 0}, {origin_, true, 0}});
    for (; !queue.empty() && !isSet(stop); queue.pop()) {
        const Arrival from = queue.front();
        for (const Ray ray : movement.rays().all()) {
            const Offset step = ray.step;
            const Square to = from.square + step;
            if ((step.rows == 0) != from.leavesAlongRow || !movement.canLand(board, to) ||
                std::exchange(isQueued[board.index(to)][from.leavesAlongRow ? 1 : 0], true)) {
                continue;
            }
            queue.push({to, !from.leavesAlongRow, from.moves + 1});
            if (int& moves = moves_[board.index(to)]; moves == unreached) {
                moves = from.moves + 1;
            }
        }
    }
}

} // namespace caracole
