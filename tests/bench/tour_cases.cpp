#include "solver/puzzles/registry.h"
#include "solver/puzzles/route_type.h"
#include "tests/bench/bench.h"
#include "tests/support/boards.h"

#include <algorithm>

namespace caracole::bench {
namespace {

/// Tries every route from each first square in turn, in the order of Warnsdorff's rule. It stops
/// early only at a full tour.
class TourBacktracking {
public:
    TourBacktracking(const SearchStart& position, SearchContext& context)
        : board_(position.board), steps_(menOf(position.puzzle).firstMover().piece().steps()),
          isClosed_(routeRulesOf(position.puzzle).mustClose), context_(context) {}

    void run() {
        const std::vector<Square> fixed = board_.find(testing::walker);
        for (const Square first : fixed.empty() ? board_.find(letter::empty) : fixed) {
            visit(first);
        }
        context_.proveNoBetter(Message::verbatim("Every route was tried."));
    }

private:
    std::vector<Square> waysOn(Square square) const {
        std::vector<Square> squares;
        for (const Offset step : steps_) {
            if (board_.exists(square + step)) {
                squares.push_back(square + step);
            }
        }
        return squares;
    }

    void offerRoute() {
        Solution solution = Solution::along(route_);
        if (isClosed_) {
            solution.extendTo(route_.front());
        }
        context_.offer(std::move(solution));
    }

    void visit(Square square) {
        context_.poll(std::ssize(steps_));
        board_.set(square, letter::hole);
        route_.push_back(square);
        std::vector<Square> next = waysOn(square);
        const bool isFinished =
            isClosed_ ? route_.size() > 2 && std::ranges::count(steps_, route_.front() - square) > 0
                      : next.empty();
        if (isFinished && context_.wouldImprove(std::ssize(route_))) {
            offerRoute();
        }
        std::ranges::stable_sort(next, {}, [&](Square to) { return waysOn(to).size(); });
        for (const Square to : next) {
            visit(to);
        }
        route_.pop_back();
        board_.set(square, letter::empty);
    }

    Board board_;
    std::vector<Offset> steps_;
    bool isClosed_;
    SearchContext& context_;
    std::vector<Square> route_;
};

enum class TourKind { Open, FromSquare, Closed };

Case tourCase(int rows, int columns, int holePercent, TourKind kind,
              const std::string& piece = "knight") {
    constexpr int largestBaselineArea = 400;
    Random random(rows * columns + holePercent);
    Board board = testing::holedBoard(random, rows, columns, holePercent);
    testing::scatter(random, board, testing::walker, kind == TourKind::FromSquare ? 1 : 0);

    std::string name = sizeText(rows, columns);
    name += holePercent == 0 ? ", plain" : ", " + std::to_string(holePercent) + "% holes";
    name += kind == TourKind::Closed ? ", closed"
            : kind == TourKind::Open ? ", open"
                                     : ", from a square";
    name += piece == "knight" ? "" : ", " + piece;
    const testing::OptionValues settings{{"piece", piece},
                                         {"closed", kind == TourKind::Closed ? "yes" : "no"}};
    const bool isSmall = board.area() <= largestBaselineArea;
    return {name, testing::makePuzzle("tour", std::move(board), settings), isSmall ? 2.0 : 10.0,
            isSmall};
}

} // namespace

Suite tourSuite() {
    using enum TourKind;
    return {"Warnsdorff with backtracking",
            [](const SearchStart& position, SearchContext& context) {
                TourBacktracking(position, context).run();
            },
            {
                tourCase(5, 5, 0, Closed),
                tourCase(8, 8, 0, Open),
                tourCase(8, 8, 30, Closed),
                tourCase(12, 12, 10, Open),
                tourCase(20, 20, 30, Closed),
                tourCase(32, 32, 25, FromSquare),
                tourCase(50, 50, 10, Open),
                tourCase(50, 50, 40, Closed),
                tourCase(100, 100, 5, Closed),
                tourCase(100, 100, 5, Open),
                tourCase(100, 100, 25, Closed),
                tourCase(4, 50, 0, Closed),
                tourCase(3, 1000, 0, Closed),
                tourCase(6, 300, 15, FromSquare),
                tourCase(5, 16, 0, Closed, "zebra"),
                tourCase(9, 9, 0, Closed, "zebra"),
                tourCase(6, 12, 0, Open, "giraffe"),
                tourCase(50, 50, 10, Open, "camel"),
                tourCase(50, 50, 20, Closed, "king"),
                tourCase(30, 30, 10, Closed, "wazir"),
                tourCase(300, 300, 10, Closed),
                tourCase(1000, 1000, 0, Closed),
                tourCase(1000, 1000, 0, FromSquare),
                tourCase(1000, 1000, 5, Closed),
            }};
}

} // namespace caracole::bench
