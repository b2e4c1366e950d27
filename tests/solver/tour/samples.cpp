#include "tests/solver/tour/samples.h"

#include "solver/puzzles/tour/search.h"
#include "tests/support/boards.h"

#include <algorithm>

namespace caracole::tour {

Puzzle tourOf(Board board, bool isClosed, const std::string& piece) {
    return testing::makePuzzle("tour", std::move(board),
                               {{"closed", isClosed ? "yes" : "no"}, {"piece", piece}});
}

Puzzle randomTour(Random& random, int scale) {
    struct Kind {
        std::string piece;
        int longestSide;
        int mostSquares;
    };
    static const std::vector<Kind> kinds = {
        {"knight", 5, 19},  {"knight", 7, 22},     {"king", 4, 11},       {"king", 6, 15},
        {"wazir", 6, 24},   {"ferz", 8, 42},       {"camel", 7, 34},      {"zebra", 7, 32},
        {"giraffe", 7, 34}, {"leaper 0,2", 7, 44}, {"leaper 2,4", 7, 49},
    };
    const Kind& kind = random.pick(kinds);
    const int rows = scale * (kind.longestSide - random.below(random.between(1, kind.longestSide)));
    const int columns = scale * random.between(kind.longestSide - 2, kind.longestSide);
    Board board(rows, columns);
    const int surplus = std::max(board.area() - scale * scale * kind.mostSquares, 0);
    testing::scatter(random, board, letter::hole, surplus + random.below(4));
    testing::scatter(random, board, testing::walker, random.below(2));
    return tourOf(std::move(board), random.percent(50), kind.piece);
}

Search searchBy(std::vector<Method> methods) {
    return [methods = std::move(methods)](const SearchStart& position, SearchContext& context) {
        for (const Method one : method::all) {
            const bool fillsCovers = one == method::greedyCover || one == method::pushRelabel;
            if (!fillsCovers && std::ranges::count(methods, one) == 0) {
                context.switchOff(one);
            }
        }
        search(position, context);
    };
}

} // namespace caracole::tour
