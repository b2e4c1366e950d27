#include "solver/puzzles/capture/reasons.h"
#include "solver/puzzles/capture/subset_table.h"
#include "solver/puzzles/capture/walker.h"
#include "tests/bench/bench.h"
#include "tests/support/boards.h"

namespace caracole::bench {
namespace {

/// One breadth-first search from each stop, and then dynamic programming over the sets of pawns.
void heldAndKarp(const SearchStart& position, SearchContext& context) {
    using namespace capture;
    const Field field(position, context);
    Flood flood(field, context);
    Legs legs(field.stopCount(), context);
    for (int from = 0; from <= field.start(); ++from) {
        flood.fill(field.cellOf(from), [](int) { return false; });
        for (int to = 0; to <= field.start(); ++to) {
            legs.set(from, to, flood.movesTo(field.cellOf(to)));
        }
    }
    const SubsetTable table(field, legs, context);
    Walker(field, context).takeInOrder(table.bestOrder());
    context.proveBound(table.fewestMoves(), reason::everyOrder(field, table.fewestMoves()));
}

/// A tenth of the squares are blocked. Boards with a pawn out of reach are passed over.
Case captureCase(int side, int pawns, const std::string& piece, bool isClosed) {
    constexpr int mostPawnsForBaseline = 32;
    Case result{.name = std::to_string(side) + "x" + std::to_string(side) + ", " +
                        std::to_string(pawns) + " pawns" + (piece == "knight" ? "" : ", " + piece) +
                        (isClosed ? ", closed" : ""),
                .puzzle = {},
                .withBaseline = piece == "knight" && !isClosed && pawns <= mostPawnsForBaseline};
    const auto checkReach = [](const SearchStart& position, SearchContext& context) {
        const capture::Field field(position, context);
        capture::Walker(field, context).takeNearestFirst();
    };
    Random random(side * 10'000 + 2 * pawns + (isClosed ? 1 : 0));
    do {
        Board board(side, side);
        testing::scatter(random, board, testing::walker, 1);
        testing::scatter(random, board, testing::pawn, pawns);
        testing::scatter(random, board, testing::blocker, board.area() / 10);
        result.puzzle = testing::makePuzzle(
            "capture", board, {{"piece", piece}, {"closed", isClosed ? "yes" : "no"}});
    } while (!solveWith(checkReach, result.puzzle).length);
    return result;
}

} // namespace

Suite captureSuite() {
    Suite suite{"subset DP", heldAndKarp, {}};
    for (const auto& [side, pawns] :
         {std::pair(8, 8), {8, 16}, {12, 20}, {12, 24}, {8, 32}, {1000, 16}}) {
        suite.cases.push_back(captureCase(side, pawns, "knight", false));
    }
    for (const auto& [side, pawns] :
         {std::pair(16, 50), {32, 100}, {32, 200}, {50, 300}, {100, 500}, {100, 1000}}) {
        suite.cases.push_back(captureCase(side, pawns, "knight", false));
        suite.cases.push_back(captureCase(side, pawns, "knight", true));
    }
    suite.cases.push_back(captureCase(20, 100, "king", false));
    suite.cases.push_back(captureCase(8, 14, "rook", false));
    suite.cases.push_back(captureCase(8, 20, "rook", false));
    suite.cases.push_back(captureCase(20, 50, "queen", false));
    suite.cases.push_back(captureCase(1000, 100, "knight", false));
    suite.cases.push_back(captureCase(12, 18, "rook", true));
    suite.cases.push_back(captureCase(18, 50, "queen", false));
    suite.cases.push_back(captureCase(40, 500, "queen", false));
    return suite;
}

} // namespace caracole::bench
