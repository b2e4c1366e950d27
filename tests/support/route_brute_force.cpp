#include "tests/support/route_brute_force.h"

#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace caracole::routes {
namespace {

int cross(Offset one, Offset other) {
    return one.rows * other.columns - one.columns * other.rows;
}

int dot(Offset one, Offset other) {
    return one.rows * other.rows + one.columns * other.columns;
}

/// Solves a + s(b - a) = c + t(d - c), with s and t as fractions.
bool shareMoreThanAnEnd(Square a, Square b, Square c, Square d) {
    const int whole = cross(b - a, d - c);
    if (whole == 0) {
        const int near = std::min(dot(c - a, b - a), dot(d - a, b - a));
        const int far = std::max(dot(c - a, b - a), dot(d - a, b - a));
        return cross(c - a, b - a) == 0 && far > 0 && near < dot(b - a, b - a);
    }
    const int sign = whole > 0 ? 1 : -1;
    const int s = sign * cross(c - a, d - c);
    const int t = sign * cross(c - a, b - a);
    const int one = std::abs(whole);
    return s >= 0 && s <= one && t >= 0 && t <= one && (s % one != 0 || t % one != 0);
}

class Lister {
public:
    explicit Lister(const Puzzle& puzzle)
        : puzzle_(puzzle), isRook_(puzzle.type == "loop"),
          isClosed_(puzzle.options.contains("closed") != isRook_),
          isUncrossed_(puzzle.options.contains("uncrossed")),
          steps_(menOf(puzzle).firstMover().piece().steps()) {}

    Listing after(std::vector<Square> beginning) {
        route_ = std::move(beginning);
        if (isClosed_ && route_.size() > 1 && route_.back() == route_.front()) {
            route_.pop_back();
            return {route_.size(), {route_}};
        }
        if (!route_.empty()) {
            extend();
        }
        for (const Square first :
             route_.empty() ? puzzle_.board.find('.') : std::vector<Square>()) {
            route_ = {first};
            extend();
        }
        return listing_;
    }

private:
    bool mayDrawTo(Square next) const {
        const Offset step = next - route_.back();
        if (std::ranges::count(steps_, step) == 0 ||
            (isRook_ && route_.size() > 1 && dot(step, route_.back() - route_.end()[-2]) != 0)) {
            return false;
        }
        for (std::size_t move = 1; isUncrossed_ && move < route_.size(); ++move) {
            if (shareMoreThanAnEnd(route_[move - 1], route_[move], route_.back(), next)) {
                return false;
            }
        }
        return true;
    }

    bool isSolution() const {
        for (const auto& [square, number] : puzzle_.clues) {
            if (number > std::ssize(route_) || route_[number - 1] != square) {
                return false;
            }
        }
        if (isClosed_) {
            return route_.size() >= 3 && mayDrawTo(route_.front());
        }
        return puzzle_.marks.empty() || puzzle_.marks.contains(route_.back());
    }

    void extend() {
        const int length = static_cast<int>(route_.size());
        if (const auto clue = puzzle_.clues.find(route_.back());
            clue != puzzle_.clues.end() && clue->second != length) {
            return;
        }
        if (length >= listing_.optimum.value_or(0) && isSolution()) {
            if (length > listing_.optimum.value_or(0)) {
                listing_ = {length, {}};
            }
            listing_.routes.insert(route_);
        }
        for (const Offset step : steps_) {
            const Square next = route_.back() + step;
            if (puzzle_.board.exists(next) && std::ranges::count(route_, next) == 0 &&
                mayDrawTo(next)) {
                route_.push_back(next);
                extend();
                route_.pop_back();
            }
        }
    }

    const Puzzle& puzzle_;
    bool isRook_;
    bool isClosed_;
    bool isUncrossed_;
    std::vector<Offset> steps_;
    std::vector<Square> route_;
    Listing listing_;
};

/// Most clues and ends come from a real route, since few that are drawn blindly can be met.
void addClues(Random& random, Puzzle& puzzle) {
    const std::vector<Square> route = testing::randomBeginning(random, puzzle, 30).route();
    const std::vector<Square> squares = puzzle.board.find(".k");
    for (int count = random.between(1, 4); count > 0; --count) {
        const int step = random.below(static_cast<int>(route.size()));
        puzzle.clues[random.percent(85) ? route[step] : random.pick(squares)] = step + 1;
    }
}

Puzzle anyRoutePuzzle(Random& random) {
    struct Kind {
        std::string piece;
        int longestSide;
        int mostSquares;
    };
    static const std::vector<Kind> kinds = {
        {"knight", 5, 17},
        {"knight", 6, 19},
        {"king", 4, 9},
        {"wazir", 5, 17},
        {"ferz", 6, 30},
        {"camel", 6, 28},
        {"zebra", 6, 28},
        {"leaper 0,2", 6, 34},
        {"wazir + leaper 0,2", 4, 9},
        {"leaper 0,3 + leaper 2,2", 6, 20},
        {"", 6, 28},
        {"", 5, 25},
        {"", 7, 32},
    };
    const Kind& kind = random.pick(kinds);
    Board board(kind.longestSide - random.below(random.between(1, kind.longestSide)),
                random.between(kind.longestSide - 2, kind.longestSide));
    testing::scatter(random, board, letter::hole,
                     std::max(board.area() - kind.mostSquares, 0) + random.below(3));
    testing::scatter(random, board, testing::walker, random.below(2));
    const bool isClosed = random.percent(kind.piece.empty() ? 15 : 35);
    testing::OptionValues options{{"closed", isClosed ? "yes" : "no"}};
    if (!kind.piece.empty()) {
        options.emplace_back("piece", kind.piece);
        options.emplace_back("uncrossed", random.percent(50) ? "yes" : "no");
    }
    Puzzle puzzle = testing::makePuzzle(kind.piece.empty() ? "loop" : "tour", board, options);
    if (board.squareCount() > 0 && !isClosed && random.percent(50)) {
        puzzle.marks[random.pick(board.find(".k"))] = typeOf(puzzle).description().marks[0].symbol;
    }
    if (board.squareCount() > 0 && !kind.piece.empty() && random.percent(45)) {
        addClues(random, puzzle);
    }
    return puzzle;
}

} // namespace

Listing listByBruteForce(const Puzzle& puzzle, const Solution& played) {
    return Lister(puzzle).after(played.first ? played.route() : puzzle.board.find(testing::walker));
}

Puzzle randomRoutePuzzle(Random& random) {
    while (true) {
        if (Puzzle puzzle = anyRoutePuzzle(random); typeOf(puzzle).problems(puzzle).empty()) {
            return puzzle;
        }
    }
}

} // namespace caracole::routes
