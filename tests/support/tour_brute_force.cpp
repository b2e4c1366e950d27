#include "tests/support/tour_brute_force.h"

#include "solver/puzzles/registry.h"
#include "solver/puzzles/tour/terrain.h"
#include "tests/support/boards.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_set>

namespace caracole::tour {
namespace {

class RouteLister {
public:
    explicit RouteLister(const Puzzle& puzzle)
        : squares_(puzzle.board.find(".k")), neighbours_(squares_.size()),
          isClosed_(routeRulesOf(puzzle).mustClose) {
        for (int from = 0; from < std::ssize(squares_); ++from) {
            for (const Offset step : menOf(puzzle).firstMover().piece().steps()) {
                if (puzzle.board.exists(squares_[from] + step)) {
                    neighbours_[from].push_back(numberOf(squares_[from] + step));
                }
            }
        }
    }

    const std::vector<Square>& squares() const { return squares_; }
    std::optional<int> longest() const { return longest_; }

    void tryAllAfter(const std::vector<Square>& beginning) {
        std::uint64_t visited = 0;
        for (const Square square : beginning) {
            visited |= bit(numberOf(square));
        }
        first_ = numberOf(beginning.front());
        if (isClosed_) {
            seen_.clear();
        }
        if (isClosed_ && beginning.size() > 1 && beginning.front() == beginning.back()) {
            longest_ = std::popcount(visited);
        } else {
            extend(numberOf(beginning.back()), visited);
        }
    }

private:
    static std::uint64_t bit(int number) { return std::uint64_t{1} << number; }

    int numberOf(Square square) const {
        return static_cast<int>(std::ranges::find(squares_, square) - squares_.begin());
    }

    void extend(int last, std::uint64_t visited) {
        if (longest_ == std::ssize(squares_) || !seen_.insert(visited * 64 + last).second) {
            return;
        }
        const int length = std::popcount(visited);
        if (!isClosed_ || (length >= 3 && std::ranges::count(neighbours_[last], first_) > 0)) {
            longest_ = std::max(longest_.value_or(0), length);
        }
        for (const int next : neighbours_[last]) {
            if ((visited & bit(next)) == 0) {
                extend(next, visited | bit(next));
            }
        }
    }

    std::vector<Square> squares_;
    std::vector<std::vector<int>> neighbours_;
    bool isClosed_;
    int first_ = 0;
    std::unordered_set<std::uint64_t> seen_;
    std::optional<int> longest_;
};

} // namespace

std::optional<int> longestByBruteForce(const Puzzle& puzzle, const Solution& played) {
    RouteLister lister(puzzle);
    if (played.first) {
        lister.tryAllAfter(played.route());
    } else if (const std::optional<Square> first = puzzle.board.findFirst(testing::walker)) {
        lister.tryAllAfter({*first});
    } else {
        for (const Square square : lister.squares()) {
            lister.tryAllAfter({square});
        }
    }
    return lister.longest();
}

} // namespace caracole::tour
