#include "tests/bench/bench.h"
#include "tests/support/boards.h"

namespace caracole::bench {
namespace {

using testing::chessPuzzle;
using testing::OptionValues;

/// The men in the letters of FEN, `times` over, on random squares.
Puzzle scatteredMen(const char* type, int side, std::string_view white, std::string_view others,
                    int times, const OptionValues& rules = {}, int seed = 1) {
    Random random(seed);
    Puzzle puzzle = chessPuzzle(type, ".", rules);
    puzzle.board = Board(side, side);
    for (const char man : white) {
        testing::scatter(random, puzzle.board, man, 1);
    }
    for (const char man : others) {
        testing::scatter(random, puzzle.board, man, times);
    }
    return puzzle;
}

Puzzle partialSwap(std::string_view rows, std::string_view goal) {
    Puzzle puzzle = chessPuzzle("swap", rows, {{"partial", "yes"}});
    puzzle.goal = testing::boardOf(goal);
    return puzzle;
}

} // namespace

Suite menSuite() {
    const OptionValues safe = {{"safe", "yes"}};
    const OptionValues stars = {{"safe", "yes"}, {"aim", "stars"}};
    const OptionValues check = {{"safe", "yes"}, {"aim", "check"}};
    const OptionValues chain = {{"chain", "yes"}};
    const OptionValues solo = {{"solo", "yes"}};
    const char* const capture = "capture";
    const char* const solitaire = "solitaire";
    return {
        "breadth-first search",
        byTheRules,
        {
            {"8x8, knight, 8 guards", scatteredMen(capture, 8, "N", "p", 8, safe), 2, true},
            {"10x10, knight, 14 guards", scatteredMen(capture, 10, "N", "p", 14, safe), 2, true},
            {"8x8, 8 stars behind guards", scatteredMen(capture, 8, "N", "****nbp", 2, stars, 11),
             2, true},
            {"12x12, a safe check", scatteredMen(capture, 12, "Nk", "pppnb", 3, check, 7), 2, true},
            {"8x8, two pieces, 10 pawns", scatteredMen(capture, 8, "RN", "p", 10), 2, true},
            {"8x8, three pieces, 14 pawns", scatteredMen(capture, 8, "BNN", "p", 14), 2, true},
            {"8x8, three pieces, 9 guards", scatteredMen(capture, 8, "RBN", "ppn", 3, safe), 2,
             true},
            {"8x8, a chain of 24", scatteredMen(capture, 8, "Q", "p", 24, chain), 2, true},
            {"32x32, 100 stars", scatteredMen(capture, 32, "N", "*", 100)},
            {"32x32, three pieces, 60 pawns", scatteredMen(capture, 32, "RBN", "p", 60), 1},
            {"300x300, knight, 500 guards", scatteredMen(capture, 300, "N", "p", 500, safe), 2},
            {"4x3, knights and rooks", chessPuzzle("swap", "nrn/.#./.#./NRN"), 2, true},
            {"4x4, a rank of four kinds", chessPuzzle("swap", "nrqk/..../..../NRQK"), 2, true},
            {"4x4, one gap, four must arrive",
             partialSwap("NNNN/BRbr/KQkq/rb.R", "..../..../..../NNNN"), 2, true},
            {"6x6, a rank a side, turns",
             chessPuzzle("swap", "rnkqnr/....../....../....../....../RNKQNR",
                         {{"turns", "white-first"}}),
             1},
            {"16x16, 24 mixed men a side", scatteredMen("swap", 16, "", "NRKnrk", 8), 1},
            {"4x4, solitaire of 10", scatteredMen(solitaire, 4, "", "RBNPP", 2), 2, true},
            {"8x8, solitaire of 24", scatteredMen(solitaire, 8, "", "RBNNPP", 4), 2, true},
            {"6x6, solo of 13", scatteredMen(solitaire, 6, "K", "QRBN", 3, solo), 2, true},
        }};
}

} // namespace caracole::bench
