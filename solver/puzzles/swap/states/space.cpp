#include "solver/puzzles/swap/estimator.h"
#include "solver/puzzles/swap/lineup.h"
#include "solver/puzzles/swap/search.h"
#include "solver/puzzles/swap/states/state_tree.h"

namespace caracole::swapping {
namespace {

// In a best solution no piece makes two plays running, since they would count as one. So a state
// need not say which piece moved last.
class SwapSpace final : public StateSpace {
public:
    SwapSpace(const SearchStart& start, SearchContext& context)
        : task_(start, context), distances_(task_), lineup_(task_),
          estimator_(task_, task_.goal(), distances_), packer_(task_), moves_(context.memory()) {}

    std::vector<std::uint64_t> start() const override {
        StatePacker packer(task_);
        const StateKey key = packer.pack({task_.start(), task_.firstMover()});
        return {key.begin(), key.end()};
    }

    void expand(StateKey key, int left, StepStack& steps) override {
        packer_.unpack(key, state_);
        lineup_.arrange(state_.placement);
        estimator_.arrange(state_.placement, state_.mover);
        promising_.clear();
        lineup_.forEachStep(state_.mover, [&](int piece, Step step) {
            const Estimate estimate = estimator_.after(piece, step, nextMover(state_.mover));
            if (estimate.length < left && estimate.strays < left) {
                promising_.push_back(step);
            }
        });
        for (const Step step : promising_) {
            child_.follow(task_, state_, lineup_.pieceOn(step.from), step.to);
            steps.push(packer_.pack(child_), movesOf(step));
        }
    }

private:
    /// The move itself, or a play's shortest way.
    const std::vector<Move>& movesOf(Step step) {
        moves_.clear();
        if (task_.countsPlays()) {
            lineup_.findWalk(lineup_.pieceOn(step.from), [&](int node) { return node == step.to; });
            lineup_.walkTo(step.to, moves_);
            lineup_.play(step.reversed());
        } else {
            moves_.push_back(step);
        }
        way_.clear();
        for (const Step move : moves_) {
            way_.push_back({task_.graph().square(move.from), task_.graph().square(move.to)});
        }
        return way_;
    }

    Task task_;
    Distances distances_;
    Lineup lineup_;
    Estimator estimator_;
    StatePacker packer_;
    State state_;
    State child_;
    std::vector<Step> promising_;
    Steps moves_;
    std::vector<Move> way_;
};

} // namespace

std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context) {
    return std::make_unique<SwapSpace>(start, context);
}

} // namespace caracole::swapping
