#include "solver/study/counting/count.h"

#include "solver/engines/key_table.h"
#include "solver/puzzles/registry.h"
#include "solver/search/solution_set.h"
#include "solver/search/state_space.h"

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

    /// Returns whether it has found them all. It gives up once it has `enough`.
    bool run(StateSpace& space, int length, std::optional<std::int64_t> enough) {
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
            } else if (enough && total_ >= *enough) {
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
    BigCount total_ = 0;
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

/// Tries the ways to count in turn, within one set of limits, and keeps the most that any finds.
class Census {
public:
    Census(const Puzzle& puzzle, const Outcome& solved, const CountOptions& options)
        : type_(typeOf(puzzle)),
          game_(type_.newGame(puzzle)), start_{puzzle,
                                               {game_->men().walkerOn(puzzle.board), {}},
                                               puzzle.board},
          length_(solved.length.value_or(0)), options_(options),
          left_(options.limits), count_{setOfOne(*solved.solution)} {}

    // A walk through the states finds solutions at once, but few in a second. A sweep finds none
    // before its end, and then all. So a short walk comes first, and a long one if a sweep fails.
    Count take() {
        constexpr int mostSquaresToCount = 10'000;
        constexpr std::int64_t shortWalk = 150'000;
        const PuzzleType::Counter counter = type_.counter(start_.puzzle);
        if (start_.board.area() <= mostSquaresToCount) {
            const bool hasWalked =
                walk(counter == nullptr || options_.isStepByStep ? left_.work : shortWalk);
            if (counter != nullptr && mayGoOn() && !(hasWalked && options_.isStepByStep)) {
                harvest(counter);
                if (hasWalked && mayGoOn()) {
                    walk(left_.work);
                }
            }
        }
        count_.ending = count_.isExact ? Ending::Proof : last_.ending;
        if (!count_.isExact) {
            count_.whyEnded = whyUnfinished(last_, hasEnough());
        } else if (!options_.isStepByStep && type_.traits(start_.puzzle).countsSquares() &&
                   count_.total == count_.solutions.size()) {
            run(left_.work, [&](SearchContext& context) {
                count_.shapes = countShapes(start_.board, count_.solutions, length_, context);
            });
        }
        const Likeness likeness = type_.convention(start_.puzzle).likeness;
        if (likeness >= Likeness::Reordering && !options_.isStepByStep) {
            count_.kinds =
                kindsAmong(count_.solutions, likeness, options_.limits.bytes, options_.stop);
            count_.kinds->areAll = count_.kinds->areAll && count_.isExact;
        }
        return std::move(count_);
    }

private:
    bool hasEnough() const { return options_.enough && count_.total >= *options_.enough; }
    bool mayGoOn() const {
        const Ending ending = last_.ending;
        return !count_.isExact && !hasEnough() && left_.work > 0 && ending != Ending::Stopped &&
               ending != Ending::TimeLimit && ending != Ending::Fault;
    }

    SearchContext contextFor(std::int64_t work) const {
        return {*game_,
                type_.description().objective,
                {left_.seconds, left_.bytes, std::min(work, left_.work)},
                {options_.stop}};
    }
    void run(std::int64_t work, const std::function<void(SearchContext&)>& count) {
        SearchContext context = contextFor(work);
        charge(context.run([&] { count(context); }));
    }
    void charge(Outcome run) {
        left_.seconds -= run.seconds;
        left_.work -= run.work;
        count_.work += run.work;
        last_ = std::move(run);
    }

    void keep(SolutionSet found) {
        if (found.size() >= count_.solutions.size()) {
            count_.total = std::max(count_.total, found.size());
            count_.solutions = std::move(found);
        }
    }
    void conclude(const BigCount& total) {
        if (total < count_.total) {
            throw std::logic_error("the count missed a known solution");
        }
        count_.total = total;
        count_.isExact = true;
    }

    /// Returns whether the puzzle has a state space.
    bool walk(std::int64_t work) {
        SolutionSet found(start_.played.first);
        SearchContext context = contextFor(work);
        PathCounter counter(found, context);
        bool hasSpace = false;
        charge(context.run([&] {
            const auto space = type_.stateSpace(start_, context);
            hasSpace = space != nullptr;
            if (hasSpace && counter.run(*space, length_, options_.enough)) {
                conclude(found.root() == SolutionSet::finish ? 0 : found.size());
            }
        }));
        counter.conclude();
        keep(std::move(found));
        return hasSpace;
    }

    void harvest(PuzzleType::Counter counter) {
        constexpr int mostToPutInOrder = 2000;
        Harvest found{options_.enough};
        run(left_.work, [&](SearchContext& context) { counter(start_, length_, found, context); });
        if (found.total) {
            run(left_.work, [&](SearchContext& /*context*/) { conclude(*found.total); });
        }
        if (found.all && options_.isStepByStep) {
            const BigCount wanted =
                std::min<BigCount>(found.all->size(), options_.enough.value_or(mostToPutInOrder));
            for (int index = 0; index < wanted; ++index) {
                found.routes.insert(found.all->at(index * found.all->size() / wanted).route());
            }
        }
        if (!found.routes.empty()) {
            keep(SolutionSet::of(found.routes, start_.played.first));
        } else if (found.all) {
            keep(std::move(*found.all));
        }
    }

    const PuzzleType& type_;
    std::unique_ptr<Game> game_;
    SearchStart start_;
    int length_;
    const CountOptions& options_;
    Limits left_;
    Outcome last_;
    Count count_;
};

} // namespace

Count countSolutions(const Puzzle& puzzle, const Outcome& solved, const CountOptions& options) {
    if (solved.status() != Status::Optimal) {
        throw std::invalid_argument("only optimal solutions can be counted");
    }
    if (solved.length == 0) {
        return {.solutions = setOfOne(*solved.solution), .isExact = true, .ending = Ending::Proof};
    }
    return Census(puzzle, solved, options).take();
}

Message kindsText(const Kinds& kinds, const std::string& number) {
    return (kinds.areAll ? phrase("Count", "Different solutions: %1")
                         : phrase("Count", "Different solutions: at least %1"))
        .arg(number);
}

Message reorderingsText(const std::string& total, bool isExact, Likeness likeness) {
    return followedBy(
        likeness == Likeness::ReorderingOrReversal
            ? phrase("Count",
                     "The same moves in another order, or all played backwards, count as one.")
            : phrase("Count", "The same moves in another order count as one."),
        (isExact ? phrase("Count", "If each order counted, there would be %1.")
                 : phrase("Count", "If each order counted, there would be at least %1."))
            .arg(total));
}

std::vector<Message> remarksOn(const Count& count) {
    std::vector<Message> remarks;
    if (count.shapes && count.total > 1) {
        remarks.push_back(phrase("Count", "Up to turning, mirroring and reversal, the count is %1.")
                              .arg(*count.shapes));
    }
    if (count.solutions.size() < count.total) {
        remarks.push_back(
            phrase("Count", "Within the limits of time and memory, only %1 of them can be shown.")
                .arg(count.solutions.size().str()));
    }
    return remarks;
}

} // namespace caracole
