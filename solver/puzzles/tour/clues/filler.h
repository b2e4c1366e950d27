#pragma once

#include "solver/puzzles/tour/clues/numbering.h"
#include "solver/search/random.h"

#include <functional>
#include <limits>

namespace caracole::tour::clues {

/// The exhaustive search for routes of one length. It begins afresh ever less often, and turns
/// first to the nodes at which it has failed most.
class Filler {
public:
    enum class Result { Exhausted, Enough, OutOfEffort };
    enum class Reply { Enough, New, Known };
    /// The same route may come again after a fresh start.
    using Listener = std::function<Reply(std::span<const Square> route)>;

    /// The length is at least 2, and 3 for a closed route.
    Filler(Reach& reach, const Givens& givens, int length, SearchContext& context);

    /// Does about so much work. After `OutOfEffort` it may be called again.
    Result search(std::int64_t effort, const Listener& listener);

private:
    /// Whether a node takes a step, or else whether an edge is in.
    struct Question {
        int node = none;
        int step = none;
        int edge = none;
    };
    struct Branch {
        Question question;
        Numbering::Mark before;
    };

    struct Candidate {
        float score = std::numeric_limits<float>::infinity();
        Question question{};

        bool operator<(const Candidate& other) const { return score < other.score; }
    };

    /// Unset once it has run out of patience.
    std::optional<Result> descend(std::int64_t end, const Listener& listener);
    void startAfresh();
    bool backtrack();
    /// Unset once every step has its node.
    std::optional<Question> nextQuestion();
    Candidate goingOn(int node, int step);
    Candidate joining(int node);
    int rankOf(int node);
    std::vector<Square> route() const;

    SearchContext& context_;
    Numbering numbering_;
    Random random_{1};
    Vector<float> blames_;
    Vector<Branch> branches_;
    std::int64_t patience_ = 30;
    /// Since the last start or new route.
    std::int64_t failures_ = 0;
};

} // namespace caracole::tour::clues
