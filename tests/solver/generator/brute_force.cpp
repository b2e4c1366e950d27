#include "tests/solver/generator/brute_force.h"

#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace caracole::generator {
namespace {

using GamePointer = std::shared_ptr<const Game>;

GamePointer after(const Game& game, Move move) {
    std::shared_ptr<Game> next = game.clone();
    next->play(move);
    return next;
}

/// The positions whose length is 1 more, by their boards: a play may take any number of moves.
std::map<std::string, GamePointer> successorsOf(const Game& game, bool hasFreeMoves) {
    std::map<std::string, GamePointer> found;
    std::vector<const Game*> open{&game};
    while (!open.empty()) {
        const Game& from = *open.back();
        open.pop_back();
        for (const Move move : from.legalMoves()) {
            const GamePointer next = after(from, move);
            if (next->length() == game.length() + 1 &&
                found.emplace(next->board().letters(), next).second && hasFreeMoves) {
                open.push_back(next.get());
            }
        }
    }
    return found;
}

Census countShortest(const Puzzle& puzzle) {
    struct Arrival {
        GamePointer game;
        std::int64_t ways = 0;
    };
    const bool hasTurns = puzzle.options.contains("turns");
    std::array<std::set<std::string>, 2> seen;
    std::map<std::string, Arrival> layer{{{}, {typeOf(puzzle).newGame(puzzle), 1}}};
    for (int length = 0; !layer.empty(); ++length) {
        Census census{length, 0};
        for (const auto& [letters, arrival] : layer) {
            census.count += arrival.game->isSolved() ? arrival.ways : 0;
            seen[hasTurns ? length % 2 : 0].emplace(arrival.game->board().letters());
        }
        if (census.count > 0) {
            return census;
        }
        std::map<std::string, Arrival> next;
        for (const auto& [from, arrival] : layer) {
            for (const auto& [to, game] :
                 successorsOf(*arrival.game, puzzle.options.contains("count"))) {
                if (!seen[hasTurns ? (length + 1) % 2 : 0].contains(to)) {
                    next[to] = {game, next[to].ways + arrival.ways};
                }
            }
        }
        layer = std::move(next);
    }
    return {};
}

struct LongestRoutes {
    const Puzzle& puzzle;
    std::optional<int> optimum{};
    std::set<std::vector<Move>> identities{};

    void explore(const Game& game, Solution& route) {
        if (game.isSolved() && game.length() >= optimum) {
            if (game.length() > optimum) {
                identities.clear();
            }
            optimum = game.length();
            identities.insert(identityOf(puzzle, route));
        }
        for (const Move move : game.legalMoves()) {
            route.moves.push_back(move);
            explore(*after(game, move), route);
            route.moves.pop_back();
        }
    }
};

Census countLongest(const Puzzle& puzzle) {
    LongestRoutes routes{puzzle};
    for (const Square first : puzzle.board.find(".k")) {
        const auto game = typeOf(puzzle).newGame(puzzle);
        if (Solution route{first, {}}; !game->startOn(first)) {
            routes.explore(*game, route);
        }
    }
    return {routes.optimum, std::ssize(routes.identities)};
}

bool seeksMost(const Puzzle& puzzle) {
    return typeOf(puzzle).description().objective == Objective::Most;
}

Puzzle withRandomOptions(Random& random, Puzzle puzzle) {
    for (const Option& option : typeOf(puzzle).description().options) {
        if (option.kind == Option::Kind::Switch) {
            option.set(puzzle, random.percent(40) ? "yes" : "no");
        } else if (option.kind == Option::Kind::Piece) {
            // The longer leapers can hardly move on such boards.
            option.set(puzzle, random.pick(std::array{"knight", "knight", "king", "rook", "bishop",
                                                      "queen", "wazir", "ferz", "camel"}));
        } else if (!option.choices.empty() && random.percent(70)) {
            option.set(puzzle, random.pick(option.choices).value);
        }
    }
    return puzzle;
}

void placeSwap(Random& random, Puzzle& puzzle) {
    std::string letters = random.percent(50) && puzzle.board.area() < 10 ? "WBWB" : "WB";
    if (!puzzle.options.contains("turns") && !puzzle.options.contains("safe") &&
        letters.size() == 2 && random.percent(50)) {
        letters += 'A';
    }
    if (random.percent(30)) {
        puzzle.goal = puzzle.board;
    }
    for (const char letter : letters) {
        testing::scatter(random, puzzle.board, letter, 1);
        if (puzzle.goal) {
            testing::scatter(random, *puzzle.goal, letter, 1);
        }
    }
}

} // namespace

Census countByBruteForce(const Puzzle& puzzle) {
    return seeksMost(puzzle) ? countLongest(puzzle) : countShortest(puzzle);
}

std::vector<Move> identityOf(const Puzzle& puzzle, const Solution& solution) {
    std::vector<Move> steps;
    if (seeksMost(puzzle) && solution.moves.empty()) {
        return {{solution.first.value(), solution.first.value()}};
    }
    if (seeksMost(puzzle) && solution.moves.back().to == solution.first) {
        for (const Move move : solution.moves) {
            steps.push_back(std::min(move, Move{move.to, move.from}));
        }
        std::sort(steps.begin(), steps.end());
        return steps;
    }
    for (const Move move : solution.moves) {
        if (puzzle.options.contains("count") && !steps.empty() && steps.back().to == move.from) {
            steps.back().to = move.to;
        } else {
            steps.push_back(move);
        }
    }
    return steps;
}

Puzzle randomPuzzle(Random& random, const std::string& type) {
    while (true) {
        Puzzle puzzle = withRandomOptions(random, {.type = type});
        const bool isKingsTour =
            type == "tour" && menOf(puzzle).firstMover().piece().kind() == Piece::Kind::King;
        const int side = isKingsTour ? 3 : (type == "loop" ? 6 : 4);
        const int rows = random.between(2, type == "swap" ? 3 : side);
        const int columns = random.between(3, side);
        puzzle.board = testing::holedBoard(random, rows, columns, isKingsTour ? 30 : 12);
        if (type == "swap") {
            placeSwap(random, puzzle);
        } else if (type == "capture") {
            testing::scatter(random, puzzle.board, 'k', 1);
            testing::scatter(random, puzzle.board, 'P', random.between(0, 4));
            testing::scatter(random, puzzle.board, 'p', random.between(0, 1));
        } else {
            testing::scatter(random, puzzle.board, 'k', random.between(0, 1));
        }
        if (typeOf(puzzle).problems(puzzle).empty()) {
            return puzzle;
        }
    }
}

} // namespace caracole::generator
