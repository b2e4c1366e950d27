// Beam search: at each depth only the states that seem nearest the goal are kept. Among equals it
// prefers those with few pieces on another kind's goal, and then draws lots. A run never returns to
// a state, which carries it over the humps where pieces must give way.
//
// Each run is wider than the last. Every second one is wary: it also counts against a state the
// pieces on another kind's goal, and those that are walled off from their own.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/estimator.h"
#include "solver/puzzles/swap/lineup.h"
#include "solver/puzzles/swap/states/state_tree.h"
#include "solver/puzzles/swap/states/walls.h"
#include "solver/search/random.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

constexpr int widestBeam = 1 << 16;
/// Many candidates turn out to be known states, so several are kept for each place in the beam.
constexpr int candidatesPerPlace = 8;

struct Candidate {
    int score;
    int intruders;
    std::uint32_t lot;
    int parent;
    int piece;
    int to;
    bool countsWalls = false;

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

class BeamSearch final : public Engine {
public:
    BeamSearch(const Task& task, Distances& distances)
        : task_(task), lineup_(task), estimator_(task, task.goal(), distances),
          walls_(task, task.goal()), beam_(task.memory()), candidates_(task.memory()) {}

    bool advance() override {
        if (beam_.empty()) {
            beginRun();
        }
        if (expanded_ < std::ssize(beam_)) {
            expand(beam_[expanded_++]);
        } else {
            descend();
        }
        return !beam_.empty() || !hasKeptAll_;
    }

private:
    void beginRun() {
        width_ = std::min(widestBeam, 1 + width_ + width_ / 3);
        isWary_ = !isWary_;
        tree_.emplace(task_);
        state_ = {task_.start(), task_.firstMover()};
        beam_ = {tree_->insert(state_, StateTree::noParent).id};
        depth_ = 0;
        leastScore_ = std::numeric_limits<int>::max();
        hasKeptAll_ = true;
    }

    void expand(int id) {
        tree_->unpack(id, state_);
        lineup_.arrange(state_.placement);
        estimator_.arrange(state_.placement, state_.mover);
        lineup_.forEachStep(state_.mover, [&](int piece, Step step) {
            const Estimate estimate = estimator_.after(piece, step, nextMover(state_.mover));
            const int depth = depth_ + 1;
            if (depth + estimate.length >= task_.lengthToBeat()) {
                return;
            }
            if (estimate.length == 0) {
                Steps steps = tree_->pathTo(id);
                steps.push_back(step);
                offerSteps(task_, steps);
                return;
            }
            const int score =
                estimate.length + estimate.effort + (isWary_ ? estimate.intruders : 0);
            candidates_.push_back({score, estimate.intruders,
                                   static_cast<std::uint32_t>(random_.next()), id, piece, step.to});
            if (std::ssize(candidates_) >= 2 * candidateLimit()) {
                dropWorstCandidates();
            }
        });
    }

    int candidateLimit() const { return candidatesPerPlace * (width_ + 4); }

    void dropWorstCandidates() {
        std::ranges::nth_element(candidates_, candidates_.begin() + candidateLimit());
        candidates_.resize(candidateLimit());
        task_.context().poll(candidateLimit());
        hasKeptAll_ = false;
    }

    /// Fills the beam with the best new states of the next depth, or leaves it empty to end a run.
    void descend() {
        ++depth_;
        beam_.clear();
        expanded_ = 0;
        std::ranges::make_heap(candidates_, std::greater());
        while (!candidates_.empty() && std::ssize(beam_) < width_) {
            std::ranges::pop_heap(candidates_, std::greater());
            const Candidate best = candidates_.back();
            candidates_.pop_back();
            admit(best);
        }
        const bool isStuck = depth_ - lastGainDepth_ > patience();
        hasKeptAll_ = hasKeptAll_ && candidates_.empty() && !isStuck;
        candidates_.clear();
        if (isStuck) {
            beam_.clear();
        }
    }

    /// Walls are costly to find, so only here are they counted. They send a candidate back in line.
    void admit(Candidate candidate) {
        tree_->unpack(candidate.parent, state_);
        child_.follow(task_, state_, candidate.piece, candidate.to);
        const bool looksForWalls = isWary_ && !candidate.countsWalls;
        if (const int stranded = looksForWalls ? walls_.countStranded(child_.placement) : 0) {
            candidate.score += 2 * stranded;
            candidate.countsWalls = true;
            candidates_.push_back(candidate);
            std::ranges::push_heap(candidates_, std::greater());
        } else if (const auto entry = tree_->insert(child_, candidate.parent); entry.isNew) {
            beam_.push_back(entry.id);
            if (candidate.score < leastScore_) {
                leastScore_ = candidate.score;
                lastGainDepth_ = depth_;
            }
        }
    }

    /// For how many steps a run may go on without coming nearer the goal.
    int patience() const { return 30 + 2 * task_.pieceCount(); }

    const Task& task_;
    Lineup lineup_;
    Estimator estimator_;
    Walls walls_;
    Random random_{1};
    int width_ = 0;
    bool isWary_ = false;

    std::optional<StateTree> tree_;
    std::pmr::vector<int> beam_;
    int expanded_ = 0;
    std::pmr::vector<Candidate> candidates_;
    int depth_ = 0;
    int leastScore_ = 0;
    int lastGainDepth_ = 0;
    /// If a whole run drops no state, a wider one would find nothing more.
    bool hasKeptAll_ = true;
    State state_;
    State child_;
};

} // namespace

std::unique_ptr<Engine> beamSearch(const Task& task, Distances& distances) {
    return std::make_unique<BeamSearch>(task, distances);
}

} // namespace caracole::swapping
