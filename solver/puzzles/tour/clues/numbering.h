#pragma once

#include "solver/puzzles/tour/clues/reach.h"
#include "solver/puzzles/tour/cycle/graph.h"

#include <deque>

namespace caracole::tour::clues {

/// What is known of a route of one length: the steps that each node can still take, and the edges
/// that are in or out. Its nodes are those that some step can reach. Decisions can be taken back.
class Numbering {
public:
    enum class State : std::uint8_t { Open, In, Out };
    /// A moment to come back to.
    struct Mark {
        std::size_t steps;
        std::size_t states;
    };

    /// The givens must have different nodes, and steps within the length.
    Numbering(Reach& reach, const Givens& givens, int length, SearchContext& context);

    const Graph& graph() const { return graph_; }
    int length() const { return length_; }
    Square square(int node) const { return squares_[node]; }
    State edge(int edge) const { return states_[graph_.size() + edge]; }
    /// Whether the route is known to visit it.
    bool isRequired(int node) const { return states_[node] == State::In; }
    bool allows(int node, int step) const {
        return (stepsOf(node)[step / 64] >> step % 64 & 1) != 0;
    }
    int stepCount(int node) const;
    /// How many of its edges are not out.
    int waysOf(int node) const;
    /// The n-th of the steps that it can take, from 0.
    int stepAt(int node, int index) const;
    /// The node that the step is known to fall on, or `none`. Ask after `deduce`.
    int nodeOf(int step) const { return nodesOfSteps_[step]; }
    /// The step so many before or after one, or `none` past an open route's end.
    int stepBeside(int step, int offset) const;

    void place(int node, int step);
    void forbid(int node, int step);
    void decide(int edge, State state);
    /// Draws every conclusion. Returns false if no route is left, and then `culprit` is a node at
    /// which that showed, or `none`.
    bool deduce();
    int culprit() const { return culprit_; }

    Mark mark() const { return {stepTrail_.size(), stateTrail_.size()}; }
    void undoTo(Mark mark);

private:
    using Word = std::uint64_t;

    Numbering(Reach& reach, const Vector<Reach::Run>& runs, int length, SearchContext& context);
    Graph connect(const Reach& reach, const Vector<Reach::Run>& runs);

    /// A node has three sets of bits: its steps, those just after them, and those just before.
    const Word* stepsOf(int node) const { return &sets_[std::size_t{3} * words_ * node]; }
    Word* stepsOf(int node) { return &sets_[std::size_t{3} * words_ * node]; }
    const Word* justAfter(const Word* steps) const { return steps + words_; }
    const Word* justBefore(const Word* steps) const { return steps + 2 * words_; }
    /// Works the other two sets out from the first.
    void shift(int node);
    /// Keeps only the steps in `wanted_`.
    void narrow(int node);
    void set(int index, State state);
    void wake(int node);
    void fail(int node);

    void revise(int node);
    void dropUnsupportedSteps(int node);
    /// Whether two nodes can take consecutive steps, in either order.
    bool mayFollow(int node, int neighbour) const;
    void settleEdges(int node);
    void excludeCrossings(int edge);
    void shareOutSteps();
    /// Places a node on a step that no other can take, or else denies it those that are taken.
    void claimStep(int node);
    void joinConsecutiveSteps();
    bool matchSteps();
    bool augment(int root);

    const RouteRules& rules_;
    SearchContext& context_;
    int length_;
    int words_;
    Vector<Square> squares_;
    /// For each node of the board's graph, its number here or `none`.
    Vector<int> numbers_;

    Graph graph_;
    Vector<Word> sets_;
    /// Of the nodes, and then of the edges.
    Vector<State> states_;
    /// A node's old steps, followed by the node.
    Vector<Word> stepTrail_;
    Vector<int> stateTrail_;
    std::pmr::deque<int> awake_;
    Vector<char> isAwake_;
    bool hasFailed_ = false;
    int culprit_ = none;
    Vector<int> nodesOfSteps_;
    /// A matching of steps and nodes. It stays valid when decisions are taken back.
    Vector<int> matchedNodes_;
    Vector<int> matchedSteps_;
    Vector<int> parents_;
    Vector<int> queue_;
    std::vector<Word> wanted_;
    std::vector<Word> once_;
    std::vector<Word> twice_;
    std::vector<Word> taken_;
    std::vector<const Word*> neighbours_;
};

} // namespace caracole::tour::clues
