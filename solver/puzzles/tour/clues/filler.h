#pragma once

#include "solver/puzzles/tour/clues/numbering.h"
#include "solver/search/random.h"

#include <functional>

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

    std::optional<Result> descend(std::int64_t patience, std::int64_t end,
                                  const Listener& listener);
    bool backtrack();
    std::optional<Question> nextQuestion();
    Question extending(int node, int step);
    Question joining(int node);
    int waysOn(int node) const;
    std::vector<Square> route() const;

    SearchContext& context_;
    Numbering numbering_;
    Random random_{1};
    Vector<float> blames_;
    Vector<Branch> branches_;
    int starts_ = 0;
    /// Since the last start or new route.
    std::int64_t failures_ = 0;
};

} // namespace caracole::tour::clues
