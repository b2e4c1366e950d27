#include "tests/support/loop_brute_force.h"

#include "tests/support/boards.h"

#include <algorithm>

namespace caracole::loop {
namespace {

/// The longest loop that the route grows into. The route's squares are holes meanwhile.
int longestFrom(Board& board, std::vector<Square>& route) {
    const Square last = route.back();
    int longest = 0;
    for (const Offset step : {Offset{0, 1}, Offset{1, 0}, Offset{0, -1}, Offset{-1, 0}}) {
        const bool isAlongRow = step.rows == 0;
        if (route.size() > 1 && isAlongRow == (route[route.size() - 2].row == last.row)) {
            continue;
        }
        const Square next = last + step;
        if (next == route[0] && route.size() > 2 && isAlongRow != (route[1].row == next.row)) {
            longest = std::max(longest, static_cast<int>(route.size()));
        } else if (board.exists(next)) {
            board.set(next, letter::hole);
            route.push_back(next);
            longest = std::max(longest, longestFrom(board, route));
            route.pop_back();
            board.set(next, letter::empty);
        }
    }
    return longest;
}

} // namespace

std::optional<int> bruteForce(const Board& board, const Solution& played) {
    std::vector<Square> route = played.first ? played.route() : board.find(testing::walker);
    if (route.size() > 1 && route.front() == route.back()) {
        return static_cast<int>(route.size()) - 1;
    }
    Board rest = board;
    int longest = 0;
    if (route.empty()) {
        for (const Square first : board.find(letter::empty)) {
            rest.set(first, letter::hole);
            route = {first};
            longest = std::max(longest, longestFrom(rest, route));
        }
    } else {
        for (const Square square : route) {
            rest.set(square, letter::hole);
        }
        longest = longestFrom(rest, route);
    }
    return longest > 0 ? std::optional(longest) : std::nullopt;
}

bool Sample::isKeptBy(const Outcome& outcome) const {
    if (outcome.ending == Ending::Fault || !outcome.solution) {
        return outcome.ending != Ending::Fault;
    }
    const Solution& loop = *outcome.solution;
    return (!played.first || loop.first == played.first) &&
           std::ranges::mismatch(played.moves, loop.moves).in1 == played.moves.end();
}

Sample randomSample(Random& random, int largestSide) {
    const auto side = [&] {
        const int one = random.between(1, largestSide);
        return std::max(one, random.between(1, largestSide));
    };
    const int rows = side();
    const int columns = side();
    Board board = testing::holedBoard(random, rows, columns, random.below(5) * 4);
    if (random.percent(25)) {
        testing::scatter(random, board, testing::walker, 1);
    }
    Sample sample{testing::makePuzzle("loop", board), {}};
    if (random.percent(35)) {
        sample.played = testing::randomBeginning(random, sample.puzzle, random.below(9));
    }
    return sample;
}

} // namespace caracole::loop
