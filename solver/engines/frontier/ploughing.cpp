#include "solver/engines/frontier/search.h"

#include <algorithm>
#include <utility>

// Parallel lines never cross, and can cover every square. So a route that keeps as far to one side
// of some direction as it can, as a plough does, runs to and fro across the board and leaves little
// out. It is a depth-first search that tries no move twice.

namespace caracole::frontier {
namespace {

int distance(Square one, Square other) {
    return std::abs(one.row - other.row) + std::abs(one.column - other.column);
}

class Plough {
public:
    /// Of two squares, the route takes the one with the lower rank.
    using Rank = std::function<std::int64_t(Square)>;

    Plough(const Task& task, Rank rank, SearchContext& context)
        : task_(task), board_(task.board), rank_(std::move(rank)), context_(context),
          steps_(task.rules.piece.steps()), line_(board_, task.rules.piece),
          isOnRoute_(board_.area(), false, context.memory()),
          isTried_(board_.area() * steps_.size(), false, context.memory()),
          tree_(context.memory()) {}

    void run(bool goesToCorner) {
        std::vector<Square> beginning = task_.beginning;
        const auto [lowest, highest] = std::ranges::minmax(board_.find(letter::empty), {}, rank_);
        context_.poll(board_.area() / 4);
        if (beginning.empty()) {
            beginning = {task_.rules.last.value_or(task_.rules.mustClose ? highest : lowest)};
        } else {
            target_ = task_.rules.last;
        }
        if (task_.rules.mustClose) {
            target_ = beginning.front();
        }
        if (goesToCorner) {
            waypoints_ = {lowest, {lowest.row, beginning.back().column}};
        }
        std::ranges::for_each(beginning, [&](Square square) { enter(square); });
        for (const int root = head_; !isWeary();) {
            considerEnding();
            passWaypoints();
            if (const std::optional<Square> next = nextSquare()) {
                enter(*next);
            } else if (head_ == root) {
                break;
            } else {
                leave();
            }
        }
        offer();
    }

private:
    static constexpr int none = -1;

    struct Visit {
        Square square;
        int before;
    };

    /// Holes may keep it from a waypoint, so it tries for a limited time.
    void passWaypoints() {
        const Square head = tree_[head_].square;
        while (!waypoints_.empty()) {
            const int gap = distance(head, waypoints_.back());
            deadline_ = deadline_.value_or(std::ssize(tree_) + 3 * gap);
            if (gap > 2 && std::ssize(tree_) < *deadline_) {
                return;
            }
            waypoints_.pop_back();
            deadline_.reset();
        }
    }

    /// Once it has a route, a long time with no gain means that it is walled in.
    bool isWeary() const {
        return best_ != none && std::ssize(tree_) > 4 * std::int64_t{best_} + 4000;
    }

    void enter(Square square) {
        if (head_ != none) {
            line_.add({tree_[head_].square, square});
        }
        isOnRoute_[board_.index(square)] = true;
        tree_.push_back({square, std::exchange(head_, static_cast<int>(tree_.size()))});
    }

    void leave() {
        isOnRoute_[board_.index(tree_[head_].square)] = false;
        line_.removeLast();
        head_ = tree_[head_].before;
    }

    bool clashes(Move move) const {
        context_.poll(task_.rules.isUncrossed ? 4 : 1);
        if (task_.rules.isUncrossed) {
            return line_.metBy(move).has_value();
        }
        return !line_.moves().empty() && task_.rules.clash(line_.moves().back(), move);
    }

    void considerEnding() {
        const int moves = static_cast<int>(line_.moves().size());
        const Square head = tree_[head_].square;
        const bool canEnd = !target_ || ((moves >= 2 || !task_.rules.mustClose) &&
                                         std::ranges::count(steps_, *target_ - head) > 0 &&
                                         !clashes({head, *target_}));
        if (canEnd && moves > mostMoves_) {
            mostMoves_ = moves;
            best_ = head_;
        }
    }

    std::optional<Square> nextSquare() {
        const Square head = tree_[head_].square;
        const std::size_t firstMove = board_.index(head) * steps_.size();
        while (true) {
            context_.poll();
            std::optional<std::pair<std::int64_t, std::size_t>> lowest;
            for (std::size_t step = 0; step < steps_.size(); ++step) {
                if (const Square to = head + steps_[step];
                    !isTried_[firstMove + step] && board_.exists(to) &&
                    !isOnRoute_[board_.index(to)] && to != target_) {
                    const std::pair ranked(
                        waypoints_.empty() ? rank_(to) : distance(to, waypoints_.back()), step);
                    lowest = std::min(ranked, lowest.value_or(ranked));
                }
            }
            if (!lowest) {
                return std::nullopt;
            }
            isTried_[firstMove + lowest->second] = true;
            if (const Square to = head + steps_[lowest->second]; !clashes({head, to})) {
                return to;
            }
        }
    }

    void offer() const {
        std::vector<Square> route;
        if (target_ && !task_.rules.mustClose) {
            route.push_back(*target_);
        }
        for (int visit = best_; visit != none; visit = tree_[visit].before) {
            route.push_back(tree_[visit].square);
        }
        if (!task_.beginning.empty() || !task_.rules.last) {
            std::ranges::reverse(route);
        }
        if (best_ != none && context_.wouldImprove(static_cast<int>(route.size()))) {
            context_.offer(task_.rules.solutionAlong(route));
        }
    }

    const Task& task_;
    const Board& board_;
    Rank rank_;
    SearchContext& context_;
    std::vector<Offset> steps_;
    DrawnLine line_;
    std::pmr::vector<bool> isOnRoute_;
    std::pmr::vector<bool> isTried_;
    std::pmr::vector<Visit> tree_;
    /// The square on which the route must end. The search stops one move short of it.
    std::optional<Square> target_;
    /// The next is last. They lead along the edges to where the ploughing begins, so that the
    /// way there cuts off little.
    std::vector<Square> waypoints_;
    std::optional<std::ptrdiff_t> deadline_;
    int head_ = none;
    int best_ = none;
    int mostMoves_ = -1;
};

} // namespace

void plough(const Task& task, SearchContext& context) {
    if (!task.board.findFirst(letter::empty)) {
        return;
    }
    std::vector<Offset> grains{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    const std::vector<Offset> steps = task.rules.piece.steps();
    grains.insert(task.rules.mustTurn ? grains.end() : grains.begin(), steps.begin(), steps.end());
    for (const Offset grain : grains) {
        const auto aside = [=](Square at) {
            return at.row * grain.columns - at.column * grain.rows;
        };
        Plough(task, aside, context).run(true);
    }
    // A route with a fixed end may have walled that off. One that heads for it seldom does.
    if (!task.beginning.empty() && (task.rules.last || task.rules.mustClose)) {
        const Square target = task.rules.last.value_or(task.beginning.front());
        Plough(
            task, [=](Square at) { return distance(at, target); }, context)
            .run(false);
    }
}

} // namespace caracole::frontier
