#include "solver/puzzles/swap/grouping.h"

#include "solver/puzzles/swap/rules.h"

#include <algorithm>
#include <cstdint>
#include <span>

// A run is consecutive moves of one piece. Each run in turn tries to join the piece's previous one.
// The runs between the two that it depends on go before both, and the others after them.
namespace caracole::swapping {
namespace {

/// A move, and the step by which it passes over squares. A leap is one step.
struct TracedMove {
    Move move;
    Offset step;
};
using TracedMoves = std::span<const TracedMove>;

/// The squares that some moves use.
class Footprint {
public:
    explicit Footprint(const Board& board) : board_(board), uses_(board.area()) {}

    void add(TracedMoves moves) {
        anyUse(moves, [&](int square, Use use) {
            uses_[square] = std::max(uses_[square], use);
            used_.push_back(square);
            return false;
        });
    }

    /// Whether the order of these moves and its own matters. Two may pass over the same square.
    bool meets(TracedMoves moves) const {
        return anyUse(moves, [&](int square, Use use) {
            return uses_[square] != Use::None && std::max(uses_[square], use) == Use::Stands;
        });
    }

    void clear() {
        for (const int square : used_) {
            uses_[square] = Use::None;
        }
        used_.clear();
    }

private:
    enum class Use : std::uint8_t { None, Passes, Stands };

    template <typename Test> bool anyUse(TracedMoves moves, Test test) const {
        for (const auto& [move, step] : moves) {
            for (Square passed = move.from + step; passed != move.to; passed = passed + step) {
                if (test(board_.index(passed), Use::Passes)) {
                    return true;
                }
            }
            if (test(board_.index(move.from), Use::Stands) ||
                test(board_.index(move.to), Use::Stands)) {
                return true;
            }
        }
        return false;
    }

    const Board& board_;
    std::vector<Use> uses_;
    std::vector<int> used_;
};

/// Where attacks are forbidden, moves on distant squares can depend on each other too.
class Referee {
public:
    explicit Referee(const Puzzle& puzzle) : game_(newGame(puzzle)) {}

    /// Whether the moves of `order` from `first` on may give way to `tail`. The caller then
    /// replaces them.
    bool allows(TracedMoves order, std::size_t first, TracedMoves tail) {
        while (made_.size() < first) {
            made_.push_back(game_->make(order[made_.size()].move));
        }
        takeBackTo(first);
        for (const TracedMove& next : tail) {
            if (game_->threatAfter(next.move)) {
                takeBackTo(first);
                return false;
            }
            made_.push_back(game_->make(next.move));
        }
        return true;
    }

private:
    void takeBackTo(std::size_t count) {
        for (; made_.size() > count; made_.pop_back()) {
            game_->takeBack(made_.back());
        }
    }

    std::unique_ptr<Game> game_;
    std::vector<Change> made_;
};

class Grouper {
public:
    Grouper(const Puzzle& puzzle, const Rules& rules, TracedMoves fixed)
        : order_(fixed.begin(), fixed.end()), fixedCount_(fixed.size()),
          reach_(rules.safe ? reachWithReferee : usualReach), ofRun_(puzzle.board),
          ofNeeded_(puzzle.board) {
        if (rules.safe) {
            referee_.emplace(puzzle);
        }
    }

    void add(TracedMoves run) {
        if (!join(run)) {
            order_.insert(order_.end(), run.begin(), run.end());
        }
    }

    TracedMoves order() const { return order_; }

private:
    /// How many moves back a run looks, which keeps the time linear.
    static constexpr std::size_t usualReach = 256;
    static constexpr std::size_t reachWithReferee = 48;

    bool join(TracedMoves run) {
        const std::size_t floor =
            std::max(fixedCount_, order_.size() - std::min(order_.size(), reach_));
        std::size_t end = order_.size();
        while (end > floor && order_[end - 1].move.to != run.front().move.from) {
            --end;
        }
        if (end == floor || end == order_.size()) {
            return false;
        }
        const TracedMoves previous = runBefore(end);
        sortRunsAfter(end, run);
        if (ofNeeded_.meets(previous)) {
            return false;
        }
        tail_.assign(needed_.rbegin(), needed_.rend());
        tail_.insert(tail_.end(), previous.begin(), previous.end());
        tail_.insert(tail_.end(), run.begin(), run.end());
        tail_.insert(tail_.end(), free_.rbegin(), free_.rend());
        const std::size_t first = end - previous.size();
        if (referee_ && !referee_->allows(order_, first, tail_)) {
            return false;
        }
        order_.resize(first);
        order_.insert(order_.end(), tail_.begin(), tail_.end());
        return true;
    }

    TracedMoves runBefore(std::size_t end) const {
        std::size_t first = end - 1;
        while (first > fixedCount_ && order_[first - 1].move.to == order_[first].move.from) {
            --first;
        }
        return order().subspan(first, end - first);
    }

    /// Into those that must come before `run`, and the others.
    void sortRunsAfter(std::size_t first, TracedMoves run) {
        ofRun_.clear();
        ofRun_.add(run);
        ofNeeded_.clear();
        needed_.clear();
        free_.clear();
        for (std::size_t end = order_.size(); end > first;) {
            const TracedMoves other = runBefore(end);
            const bool isNeeded = ofRun_.meets(other) || ofNeeded_.meets(other);
            if (isNeeded) {
                ofNeeded_.add(other);
            }
            std::vector<TracedMove>& pile = isNeeded ? needed_ : free_;
            pile.insert(pile.end(), other.rbegin(), other.rend());
            end -= other.size();
        }
    }

    std::vector<TracedMove> order_;
    std::size_t fixedCount_;
    std::size_t reach_;
    std::optional<Referee> referee_;
    Footprint ofRun_;
    Footprint ofNeeded_;
    /// These two hold their moves backwards.
    std::vector<TracedMove> needed_;
    std::vector<TracedMove> free_;
    std::vector<TracedMove> tail_;
};

std::vector<TracedMove> traced(const Solution& solution, Board board, const Men& men) {
    std::vector<TracedMove> moves;
    moves.reserve(solution.moves.size());
    for (const Move move : solution.moves) {
        moves.push_back({move, *men[board.at(move.from)].rays.stepTowards(move.from, move.to)});
        board.move(move.from, move.to);
    }
    return moves;
}

} // namespace

Solution groupedByPiece(const Puzzle& puzzle, const Solution& solution, std::size_t fixedMoves) {
    const Rules rules = Rules::of(puzzle);
    // In turns no piece moves twice running, and to join two plays would change the length.
    if (rules.firstTurn || rules.countsPlays) {
        return solution;
    }
    const std::vector<TracedMove> moves = traced(solution, puzzle.board, rules.men);
    Grouper grouper(puzzle, rules, TracedMoves(moves).first(fixedMoves));
    for (std::size_t first = fixedMoves, end = first + 1; first < moves.size(); ++end) {
        if (end == moves.size() || moves[end].move.from != moves[end - 1].move.to) {
            grouper.add(TracedMoves(moves).subspan(first, end - first));
            first = end;
        }
    }
    Solution grouped = solution;
    std::ranges::transform(grouper.order(), grouped.moves.begin(), &TracedMove::move);
    return grouped;
}

} // namespace caracole::swapping
