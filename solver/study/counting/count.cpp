#include "solver/study/counting/count.h"

#include "solver/engines/key_table.h"
#include "solver/puzzles/registry.h"
#include "solver/search/state_space.h"
#include "solver/study/counting/solution_set.h"

#include <algorithm>
#include <deque>
#include <stdexcept>

namespace caracole {
namespace {

/// Collects a space's paths of the optimal length, depth first, and solves no state twice.
///
/// No solution beats the optimum, so a state lies on best solutions at one depth only. If it has no
/// finish in some number of steps, it has none in fewer, and a path that comes round to a state
/// again is dropped for the same reason.
class PathCounter {
public:
    PathCounter(SolutionSet& found, SearchContext& context)
        : found_(found), context_(context), lease_(context.memory()) {}

    /// Returns whether it has found them all. It gives up once it has `enough`, which may be at
    /// most half of the largest number, so that no sum overflows.
    bool run(StateSpace& space, int length, std::int64_t enough) {
        const std::vector<std::uint64_t> start = space.start();
        states_.emplace(static_cast<int>(start.size()), context_);
        memos_.emplace(context_.memory());
        steps_ = StepStack(static_cast<int>(start.size()));
        enter(space, start, length);
        while (!path_.empty()) {
            context_.poll(2);
            lease_.resize(found_.bytes() + steps_.bytes());
            Frame& frame = path_.back();
            if (frame.nextStep == steps_.size()) {
                leave();
            } else if (total_ >= enough) {
                return false;
            } else {
                enter(space, steps_.key(frame.nextStep++), frame.left - 1);
            }
        }
        return true;
    }

    /// Makes the paths found so far the set's, however `run` has ended. Call it once.
    void conclude() {
        while (!path_.empty()) {
            leave();
        }
        if (total_ == 0) {
            found_.addNode({});
        }
    }

private:
    static constexpr int deadEnd = -1;

    struct Memo {
        int left = 0;
        int node = deadEnd;
    };
    /// A state on the current path. Its steps and edges reach to the next one's, or to the top.
    struct Frame {
        int id = 0;
        int left = 0;
        std::size_t firstStep = 0;
        std::size_t nextStep = 0;
        std::size_t firstEdge = 0;
    };

    void enter(StateSpace& space, StateKey key, int left) {
        const auto reach = [&](int node) {
            total_ += found_.pathsFrom(node);
            link(node);
        };
        if (left == 0) {
            reach(SolutionSet::finish);
            return;
        }
        std::optional<int> id = states_->find(key);
        if (id && (*memos_)[*id].left >= left) {
            if (const Memo memo = (*memos_)[*id]; memo.left == left && memo.node != deadEnd) {
                reach(memo.node);
            }
            return;
        }
        // The key lies in the stack that is about to grow.
        key_.assign(key.begin(), key.end());
        const std::size_t firstStep = steps_.size();
        space.expand(key_, left, steps_);
        if (steps_.size() == firstStep) {
            return;
        }
        if (!id) {
            id = states_->insert(key_).id;
            memos_->emplace_back();
        }
        (*memos_)[*id] = {left, deadEnd};
        path_.push_back({*id, left, firstStep, firstStep, edges_.size()});
    }

    void leave() {
        const Frame frame = path_.back();
        path_.pop_back();
        steps_.truncate(frame.firstStep);
        if (edges_.size() > frame.firstEdge) {
            const int node = found_.addNode(std::span(edges_).subspan(frame.firstEdge));
            edges_.resize(frame.firstEdge);
            (*memos_)[frame.id].node = node;
            link(node);
        }
    }

    /// Records that the step just taken leads to solutions.
    void link(int node) {
        if (!path_.empty()) {
            edges_.push_back(found_.edgeTo(node, steps_.moves(path_.back().nextStep - 1)));
        }
    }

    SolutionSet& found_;
    SearchContext& context_;
    MemoryLease lease_;
    std::optional<KeyTable> states_;
    std::optional<std::pmr::deque<Memo>> memos_;
    StepStack steps_{0};
    std::vector<Frame> path_;
    std::vector<SolutionSet::Edge> edges_;
    std::vector<std::uint64_t> key_;
    std::int64_t total_ = 0;
};

Message whyUnfinished(const Outcome& run, bool hasEnough) {
    switch (run.ending) {
    case Ending::Stopped:
        return phrase("Count", "The count was stopped before its end.");
    case Ending::TimeLimit:
        return phrase("Count", "This puzzle is too large to count within the time limit.");
    case Ending::MemoryLimit:
        return phrase("Count", "This puzzle is too large to count within the memory limit.");
    case Ending::Fault:
        return run.whyEnded;
    default:
        return hasEnough ? phrase("Count", "There are too many solutions to count them all.")
                         : phrase("Count", "This puzzle is too large to count.");
    }
}

SolutionSet setOfOne(const Solution& solution) {
    SolutionSet set(solution.first);
    const SolutionSet::Edge edge = set.edgeTo(SolutionSet::finish, solution.moves);
    set.addNode({&edge, 1});
    return set;
}

} // namespace

Count countSolutions(const Puzzle& puzzle, const Outcome& solved, const CountOptions& options) {
    if (solved.status() != Status::Optimal) {
        throw std::invalid_argument("only optimal solutions can be counted");
    }
    const int length = solved.length.value_or(0);
    if (length == 0) {
        return {setOfOne(*solved.solution), true, {}, Ending::Proof};
    }
    const PuzzleType& type = typeOf(puzzle);
    const auto game = type.newGame(puzzle);
    const SearchStart start{puzzle, {game->men().walkerOn(puzzle.board), {}}, puzzle.board};
    const std::int64_t enough = std::min(options.enough, largestCount);

    Count count{SolutionSet(start.played.first), false, {}};
    SearchContext context(*game, type.description().objective, options.limits, {options.stop});
    PathCounter counter(count.solutions, context);
    const Outcome run = context.run([&] {
        const auto space =
            puzzle.board.area() <= mostSquaresToCount ? type.stateSpace(start, context) : nullptr;
        const bool isWhole = space && counter.run(*space, length, enough);
        if (isWhole && count.solutions.root() == SolutionSet::finish) {
            throw std::logic_error("the count missed the solver's solution");
        }
        count.isExact = isWhole;
    });
    counter.conclude();

    count.work = run.work;
    count.ending = count.isExact ? Ending::Proof : run.ending;
    if (!count.isExact) {
        count.whyEnded = whyUnfinished(run, count.solutions.size() >= enough);
    }
    if (count.solutions.size() == 0) {
        count.solutions = setOfOne(*solved.solution);
    }
    return count;
}

} // namespace caracole
