// Depth-first search for a cycle of at least a target length. Each branch decides one node or edge
// both ways, so nothing is lost by branching. A branch is abandoned only when `tighten`
// proves that no such cycle obeys its choices.
//
// The cover also guides the search: it is mended as far as that costs nothing, and the next
// decision is made at one of the flaws that remain. Small flaws come first, and those that have
// led to failures, so that after a restart the search begins at the hard spots.

#include "solver/puzzles/tour/cycle/cycle_search.h"

#include "solver/puzzles/tour/cycle/cycles.h"
#include "solver/puzzles/tour/cycle/flow.h"
#include "solver/puzzles/tour/cycle/loose_ends.h"

#include <optional>

namespace caracole::tour {
namespace {

/// A node, or one of its edges, to try first one way and then the other.
struct Question {
    int node = none;
    int edge = none;
    State guess = State::Out;
};

class TargetSearch {
public:
    TargetSearch(const CycleProblem& problem, Random& random, Vector<int>& failures,
                 CycleRecord& record, SearchContext& context)
        : problem_(problem), graph_(problem.graph), target_(record.bound), random_(random),
          failures_(failures), record_(record), context_(context),
          choices_(graph_, target_, context), cover_(graph_, choices_, context),
          alternator_(cover_, random, context), ends_(alternator_, context),
          branches_(context.memory()) {}

    /// Whether it was proved, before the deadline, that no cycle reaches the target.
    bool refutes(std::int64_t deadline) {
        if (!choices_.begin(problem_)) {
            return true;
        }
        fillQuickly(cover_, context_);
        for (int stepsLeft = restartSteps_; context_.work() < deadline; --stepsLeft) {
            if (stepsLeft == 0) {
                stepsLeft = restart();
            }
            const std::optional<Question> question =
                tighten(alternator_, choices_, target_, context_) ? nextQuestion() : std::nullopt;
            if (record_.isSettled()) {
                return false;
            }
            if (!(question && ask(*question)) && !backtrack()) {
                return true;
            }
        }
        return false;
    }

private:
    struct Branch {
        Choices::Mark before;
        Question question;
    };

    bool decide(Question question, State state) {
        return question.edge == none ? choices_.decideNode(question.node, state)
                                     : choices_.decideEdge(question.edge, state);
    }

    bool ask(Question question) {
        branches_.push_back({choices_.mark(), question});
        return decide(question, question.guess);
    }

    /// Reverses the latest guess, which thereby becomes a consequence of the earlier ones.
    bool backtrack() {
        while (!branches_.empty()) {
            const auto [before, question] = branches_.back();
            branches_.pop_back();
            choices_.undoTo(before);
            ++failures_[question.node];
            if (decide(question, question.guess == State::In ? State::Out : State::In)) {
                return true;
            }
        }
        return false;
    }

    /// Takes back every guess, and returns how many steps the next attempt may take.
    int restart() {
        if (!branches_.empty()) {
            choices_.undoTo(branches_.front().before);
            branches_.clear();
        }
        restartSteps_ += restartSteps_ / 4;
        return restartSteps_;
    }

    /// Unset if everything is decided.
    std::optional<Question> nextQuestion() {
        question_.reset();
        for (int node = 0; node < graph_.size(); ++node) {
            if (ends_.isLoose(node) && ends_.tie(node, Alternator::anyDistance) == none) {
                consider(node, static_cast<int>(alternator_.reached().size()));
            }
        }
        joinAtSquares(cover_, context_);
        const Cycles cycles(cover_, context_);
        cycles.offerBest(problem_, record_);
        for (int cycle = 0; cycle < cycles.count(); ++cycle) {
            if (cycle != cycles.longest()) {
                considerDoors(cycles.doors(cycle));
            }
        }
        for (int node = 0; node < graph_.size() && !question_; ++node) {
            if (cover_.degree(node) < 2) {
                consider(node, 1);
            }
        }
        for (int node = 0; node < graph_.size() && !question_; ++node) {
            consider(node, 1);
        }
        return question_;
    }

    void considerDoors(std::span<const int> doors) {
        for (const int node : doors) {
            consider(node, static_cast<int>(doors.size()));
        }
    }

    void consider(int node, int flawSize) {
        const double urgency = (failures_[node] + 1 + random_.below(100) / 400.0) / flawSize;
        if (question_ && urgency <= urgency_) {
            return;
        }
        if (const std::optional<Question> question = questionAt(node)) {
            question_ = question;
            urgency_ = urgency;
        }
    }

    /// The guess is always the answer that makes the cover change.
    std::optional<Question> questionAt(int node) const {
        if (cover_.degree(node) < 2 && choices_.node(node) == State::Open) {
            return Question{node, none, cover_.degree(node) == 0 ? State::In : State::Out};
        }
        for (const Arc arc : cover_.degree(node) == 2 ? cover_.held(node) : graph_.arcs(node)) {
            if (cover_.isFree(arc.edge)) {
                return Question{node, arc.edge, cover_.has(arc.edge) ? State::Out : State::In};
            }
        }
        return std::nullopt;
    }

    const CycleProblem& problem_;
    const Graph& graph_;
    int target_;
    Random& random_;
    Vector<int>& failures_;
    CycleRecord& record_;
    SearchContext& context_;
    Choices choices_;
    Cover cover_;
    Alternator alternator_;
    LooseEnds ends_;
    Vector<Branch> branches_;
    int restartSteps_ = 32;
    std::optional<Question> question_;
    double urgency_ = 0;
};

} // namespace

void branchAndBound(const CycleProblem& problem, Random& random, std::int64_t effort,
                    CycleRecord& record, SearchContext& context) {
    const std::int64_t deadline = context.work() + effort;
    Vector<int> failures(problem.graph.size(), context.memory());
    while (!record.isSettled() &&
           TargetSearch(problem, random, failures, record, context).refutes(deadline)) {
        record.limitTo(problem.roundDown(record.bound - 1));
    }
}

} // namespace caracole::tour
