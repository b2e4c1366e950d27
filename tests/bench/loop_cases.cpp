#include "tests/bench/bench.h"
#include "tests/support/boards.h"

namespace caracole::bench {
namespace {

/// Tries every route from each first square in turn, and then takes that square away.
class LoopBacktracking {
public:
    LoopBacktracking(Board board, SearchContext& context)
        : board_(std::move(board)), context_(context) {}

    void run() {
        for (const Square first : board_.find(letter::empty)) {
            visit(first, true);
            board_.set(first, letter::hole);
        }
        context_.proveNoBetter(Message::verbatim("Every route was tried."));
    }

private:
    void visit(Square square, bool leavesAlongRow) {
        context_.poll();
        board_.set(square, letter::hole);
        route_.push_back(square);
        for (const int way : {1, -1}) {
            const Square next = square + (leavesAlongRow ? Offset{0, way} : Offset{way, 0});
            if (board_.exists(next)) {
                visit(next, !leavesAlongRow);
            } else if (next == route_.front() && context_.wouldImprove(std::ssize(route_))) {
                Solution loop = Solution::along(route_);
                loop.extendTo(next);
                context_.offer(std::move(loop));
            }
        }
        route_.pop_back();
        board_.set(square, letter::empty);
    }

    Board board_;
    SearchContext& context_;
    std::vector<Square> route_;
};

Case loopCase(int rows, int columns, int holePercent, double seconds, bool withBaseline = false) {
    Random random(rows * columns + holePercent);
    const std::string holes = holePercent == 0 ? "plain" : std::to_string(holePercent) + "% holes";
    return {sizeText(rows, columns) + ", " + holes,
            testing::makePuzzle("loop", testing::holedBoard(random, rows, columns, holePercent)),
            seconds, withBaseline};
}

/// No comb passes this first square.
Case besideACorner(int side) {
    Case item = loopCase(side, side, 0, 1);
    item.name += ", from beside a corner";
    item.puzzle.board.set({0, 1}, testing::walker);
    return item;
}

/// The rook can pass the door only once, so a loop stays in one room.
Case twoRooms(int side) {
    Case item = loopCase(side, side, 0, 2);
    item.name = sizeText(side, side) + ", two rooms";
    for (int row = 0; row < side; ++row) {
        if (row / 2 != side / 8) {
            item.puzzle.board.set({row, side / 2}, letter::hole);
        }
    }
    return item;
}

} // namespace

Suite loopSuite() {
    return {"backtracking",
            [](const SearchStart& position, SearchContext& context) {
                LoopBacktracking(position.board, context).run();
            },
            {loopCase(8, 8, 0, 2, true),   loopCase(10, 10, 0, 2, true),
             loopCase(12, 12, 3, 2, true), loopCase(15, 15, 0, 2, true),
             loopCase(15, 15, 3, 2),       loopCase(20, 20, 0, 2),
             loopCase(20, 20, 3, 2),       loopCase(24, 24, 0, 5),
             loopCase(24, 24, 3, 10),      twoRooms(26),
             loopCase(30, 30, 3, 5),       loopCase(40, 40, 3, 5),
             loopCase(60, 60, 3, 3),       loopCase(60, 60, 12, 3),
             loopCase(16, 1000, 3, 5),     loopCase(100, 100, 0, 2),
             loopCase(100, 100, 3, 2),     besideACorner(501),
             loopCase(999, 999, 0, 2),     loopCase(1000, 1000, 3, 5)}};
}

} // namespace caracole::bench
