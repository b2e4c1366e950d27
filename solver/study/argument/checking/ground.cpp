#include "solver/study/argument/checking/ground.h"

#include "solver/puzzles/registry.h"
#include "solver/puzzles/route_type.h"

namespace caracole::argument {
namespace {

std::optional<RouteRules> routeRulesIfAny(const Puzzle& puzzle) {
    const auto* type = dynamic_cast<const RouteType*>(&typeOf(puzzle));
    return type != nullptr ? std::optional(type->routeRules(puzzle)) : std::nullopt;
}

std::vector<const Man*> kindsThatMove(const Board& board, const Men& men) {
    if (men.walker() != nullptr) {
        return {men.walker()}; // who may not be on the board yet
    }
    std::vector<const Man*> kinds = men.on(board);
    std::erase_if(kinds, [](const Man* man) { return man->role != Role::Mover; });
    return kinds;
}

} // namespace

Ground::Ground(const Puzzle& asked, Meter meter)
    : puzzle(asked), board(asked.board), type(typeOf(asked)), men(type.men(asked)),
      traits(type.traits(asked)), goal(type.goal(asked)), route(routeRulesIfAny(asked)),
      movers(kindsThatMove(board, men)), meter_(std::move(meter)) {}

Squares Ground::stepsFrom(Square from, std::span<const Man* const> kinds) const {
    Squares steps;
    steps.reserve(8);
    for (const Man* man : kinds) {
        for (const Ray ray : man->rays.all()) {
            if (const Square to = from + ray.step;
                isOpen(to) && std::ranges::count(steps, to) == 0) {
                steps.push_back(to);
            }
        }
    }
    spend(1 + std::ssize(steps) / 4);
    return steps;
}

Squares Ground::movesFrom(Square from, const Man& man) const {
    Squares moves;
    man.rays.walk(from, [&](Square to) {
        if (isOpen(to) && (man.piece().isUniform() || std::ranges::count(moves, to) == 0)) {
            moves.push_back(to);
        }
        return isOpen(to);
    });
    spend(1 + std::ssize(moves) / 2);
    return moves;
}

int Ground::distance(const Man& man, Square from, Square to) const {
    if (const auto known = distances_.find({man.symbol, from}); known != distances_.end()) {
        return known->second[to];
    }
    spend(board.area());
    SquareMap<int> moves(board, unreachable);
    moves.set(from, 0);
    Squares queue = {from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        spend(2);
        const int onward = moves[queue[next]] + 1;
        man.rays.walk(queue[next], [&](Square square) {
            // A square that was reached sooner has made the rest of this slide itself.
            if (!isOpen(square) || moves[square] < onward) {
                return false;
            }
            if (moves[square] == unreachable) {
                moves.set(square, onward);
                queue.push_back(square);
            }
            return true;
        });
    }
    return distances_.emplace(std::pair(man.symbol, from), std::move(moves)).first->second[to];
}

Walk Ground::shortestWalk(const Man& man, Square from, Square to) const {
    Walk walk = {from};
    while (walk.back() != to) {
        walk.push_back(std::ranges::min(movesFrom(walk.back(), man), {},
                                        [&](Square next) { return distance(man, to, next); }));
    }
    return walk;
}

Squares Ground::openSquares() const {
    spend(board.area() / 4);
    Squares squares;
    for (int index = 0; index < board.area(); ++index) {
        if (isOpen(board.square(index))) {
            squares.push_back(board.square(index));
        }
    }
    return squares;
}

Squares Ground::moversOn(const Board& position) const {
    return position.find(men.symbols(Role::Mover));
}

Squares Ground::targetsOn(const Board& position) const {
    return position.find(men.symbolsWhere([&](const Man& man) {
        return traits.seeksPrey && !traits.givesCheck && man.role == Role::Prey &&
               (man.isStar() || !traits.seeksOnlyStars);
    }));
}

bool Ground::alternates(const Colouring& colours) const {
    const auto changes = [&](Square from) {
        return std::ranges::all_of(movers, [&](const Man* man) {
            return std::ranges::all_of(movesFrom(from, *man), [&](Square to) {
                return colours[board.index(from)] + colours[board.index(to)] == 1;
            });
        });
    };
    return std::ssize(colours) == board.area() && std::ranges::max(colours) <= 1 &&
           std::ranges::all_of(openSquares(), changes);
}

} // namespace caracole::argument
