#include "tests/bench/bench.h"
#include "tests/support/boards.h"
#include "tests/support/swap_brute_force.h"

namespace caracole::bench {
namespace {

void breadthFirstSwap(const SearchStart& position, SearchContext& context) {
    MemoryLease memory(context.memory());
    const std::size_t bytesPerBoard = 160 + 2 * position.board.area();
    swapping::BruteForce search(position.puzzle, [&](std::size_t boardsSeen) {
        memory.resize(boardsSeen * bytesPerBoard);
        context.poll(position.board.area());
    });
    const Message why = Message::verbatim("Breadth-first search has tried every shorter way.");
    if (const std::optional<Solution> solution = search.solve()) {
        context.offer(*solution);
    }
    context.proveNoBetter(why);
}

Puzzle drawnSwap(std::string_view rows, const testing::OptionValues& settings = {}) {
    return testing::makePuzzle("swap", testing::boardOf(rows), settings);
}

/// Makes holes of the squares that a knight cannot reach from the given one.
void keepKnightsRegion(Board& board, Square first) {
    Board region(board.rows(), board.columns(), letter::hole);
    for (std::vector<Square> pending = {first}; !pending.empty();) {
        const Square square = pending.back();
        pending.pop_back();
        if (board.exists(square) && !region.exists(square)) {
            region.set(square, letter::empty);
            for (const Offset step : Piece().steps()) {
                pending.push_back(square + step);
            }
        }
    }
    board = region;
}

Puzzle scatteredSwap(int side, int holePercent, int perColour,
                     const testing::OptionValues& settings = {}) {
    Random random(side * 1000 + perColour);
    Board board = testing::holedBoard(random, side, side, holePercent);
    const Square centre{side / 2, side / 2};
    board.set(centre, letter::empty);
    if (holePercent > 0) {
        keepKnightsRegion(board, centre);
    }
    testing::scatter(random, board, testing::white, perColour);
    testing::scatter(random, board, testing::black, perColour);
    return testing::makePuzzle("swap", board, settings);
}

Puzzle facingRanks(int side, const testing::OptionValues& settings) {
    Board board(side, side);
    for (int column = 0; column < side; ++column) {
        board.set({0, column}, testing::black);
        board.set({side - 1, column}, testing::white);
    }
    return testing::makePuzzle("swap", board, settings);
}

} // namespace

Suite swapSuite() {
    const std::string twoRanks =
        "BBBBBBBB/BBBBBBBB/......../......../......../......../WWWWWWWW/WWWWWWWW";
    const std::string oneRank =
        "BBBBBBBB/......../......../......../......../......../......../WWWWWWWW";
    const std::string camps = "BBBBBBBBB/BBBBBBBBB/BBBBBBBB./........./........./........./"
                              "........./........./.WWWWWWWW/WWWWWWWWW/WWWWWWWWW";
    const testing::OptionValues turns = {{"turns", "white-first"}};
    const testing::OptionValues plays = {{"count", "plays"}};
    const testing::OptionValues bishops = {
        {"piece", "bishop"}, {"turns", "white-first"}, {"safe", "yes"}};
    Puzzle lettered = drawnSwap("ABCD/..../EFGH");
    lettered.goal = testing::boardOf("EFGH/..../ABCD");
    return {"breadth-first search",
            breadthFirstSwap,
            {
                {"4x3, six knights", drawnSwap("BBB/.../.../WWW"), 2, true},
                {"ten squares", drawnSwap("B###/...W/BW.#/..##"), 2, true},
                {"5x4, Dudeney's bishops", drawnSwap("BBBB/..../..../..../WWWW", bishops), 2, true},
                {"4x4, 3 a side", scatteredSwap(4, 0, 3), 2, true},
                {"5x5 holed, 4 a side", scatteredSwap(5, 15, 4), 3, true},
                {"5x5 crowded, 12 a side", drawnSwap("BBBBW/BBBWW/BB.WW/BBWWW/BWWWW"), 3, true},
                {"3x4, 8 lettered", lettered},
                {"6x6 holed, 10 a side", scatteredSwap(6, 15, 10)},
                {"8x8, two ranks a side", drawnSwap(twoRanks)},
                {"8x8 holed, 16 a side", scatteredSwap(8, 15, 16), 3},
                {"12x12 holed, 20 a side", scatteredSwap(12, 20, 20)},
                {"16x16 holed, 32 a side", scatteredSwap(16, 15, 32)},
                {"24x24 holed, 64 a side", scatteredSwap(24, 15, 64), 3},
                {"11x9, two full camps", drawnSwap(camps), 1},
                {"12x12 holed, 20 a side, turns", scatteredSwap(12, 20, 20, turns)},
                {"6x6 holed, 6 a side, plays", scatteredSwap(6, 25, 6, plays), 2},
                {"32x32, one rank a side, plays", facingRanks(32, plays), 1},
                {"8x8, two ranks of queens", drawnSwap(twoRanks, {{"piece", "queen"}}), 1},
                {"8x8, one rank a side, safe", drawnSwap(oneRank, {{"safe", "yes"}}), 2},
                {"16x16 crowded, 127 a side", scatteredSwap(16, 0, 127), 1},
                {"100x100 holed, 128 a side", scatteredSwap(100, 15, 128), 2},
                {"1000x1000, 128 a side", scatteredSwap(1000, 0, 128), 2},
            }};
}

} // namespace caracole::bench
