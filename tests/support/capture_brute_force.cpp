#include "tests/support/capture_brute_force.h"

#include "solver/puzzles/capture/rules.h"
#include "tests/support/boards.h"

#include <algorithm>

namespace caracole::capture {
namespace {

struct Hunter {
    Square square;
    unsigned pawnsLeft;
};

} // namespace

std::optional<int> bruteForce(const Puzzle& puzzle, const Solution& played) {
    const Rules rules = Rules::of(puzzle);
    const auto game = newGame(puzzle);
    game->replay(played);
    const Board& board = game->board();
    std::vector<unsigned> bitAt(board.area());
    unsigned sets = 1;
    for (const Square square : board.find(testing::pawn)) {
        bitAt[board.index(square)] = std::exchange(sets, 2 * sets);
    }

    const Square home = puzzle.board.find(testing::walker).front();
    const std::vector<Offset> steps = rules.piece().steps();
    std::vector<bool> seen(std::size_t{sets} * board.area());
    std::vector<Hunter> layer{{board.find(testing::walker).front(), sets - 1}};
    std::vector<Hunter> next;
    const auto move = [&](Hunter from, Offset step) {
        for (Square to = from.square + step;
             board.contains(to) &&
             std::string_view("#pK").find(board.at(to)) == std::string_view::npos;
             to = to + step) {
            const unsigned left = from.pawnsLeft & ~bitAt[board.index(to)];
            if (auto isSeen = seen[std::size_t{left} * board.area() + board.index(to)]; !isSeen) {
                isSeen = true;
                next.push_back({to, left});
            }
            if (!rules.piece().slides() || left != from.pawnsLeft) {
                break;
            }
        }
    };
    for (int moves = game->length(); !layer.empty(); ++moves) {
        for (const Hunter hunter : layer) {
            if (hunter.pawnsLeft == 0 && (!rules.closed || hunter.square == home)) {
                return moves;
            }
            std::ranges::for_each(steps, [&](Offset step) { move(hunter, step); });
        }
        layer = std::exchange(next, {});
    }
    return std::nullopt;
}

Puzzle randomPuzzle(Random& random, const std::vector<std::string>& pieces, int mostPawns) {
    const int rows = random.between(random.percent(90) ? 4 : 1, 8);
    const int columns = random.between(4, 8);
    Board board = testing::holedBoard(random, rows, columns, random.below(15));
    board.set(board.square(random.below(board.area())), testing::walker);
    testing::scatter(random, board, testing::blocker, random.below(4));
    const std::string& piece = random.pick(pieces);
    testing::scatter(random, board, testing::pawn, random.between(0, mostPawns));
    if (piece == "bishop" || piece == "camel" || piece == "ferz") {
        // These keep their colour, and would seldom have a solution.
        const bool isDark = board.isDark(board.find(testing::walker).front());
        for (const Square square : board.find(testing::pawn)) {
            board.set(square, board.isDark(square) == isDark ? testing::pawn : letter::empty);
        }
    }
    return testing::makePuzzle("capture", board,
                               {{"piece", piece}, {"closed", random.percent(50) ? "yes" : "no"}});
}

Puzzle openField(Random& random, int side, int pawns, const std::string& piece) {
    Board board(side, side);
    testing::scatter(random, board, testing::walker, 1);
    testing::scatter(random, board, testing::pawn, pawns);
    return testing::makePuzzle("capture", board,
                               {{"piece", piece}, {"closed", random.percent(50) ? "yes" : "no"}});
}

} // namespace caracole::capture
