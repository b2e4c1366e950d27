#pragma once

#include "solver/puzzles/tour/cycle/problem.h"

namespace caracole::tour {

enum class State : std::uint8_t { Open, In, Out };

/// Which nodes and edges are known to be on the cycle or off it. Each decision draws its
/// consequences at once: a node has two edges or none, and no cycle may close too soon.
///
/// A function that returns false has met a contradiction, and only `undoTo` may follow it.
class Choices {
public:
    struct Mark {
        std::size_t decisions = 0;
        std::size_t numbers = 0;

        friend bool operator==(Mark, Mark) = default;
    };

    /// Only cycles of at least `shortest` nodes count.
    Choices(const Graph& graph, int shortest, SearchContext& context);

    /// Decides what the problem demands, and what follows from the graph alone.
    bool begin(const CycleProblem& problem);

    State node(int node) const { return nodes_[node]; }
    State edge(int edge) const { return edges_[edge]; }

    /// Whether exactly one of a node's edges is in.
    bool endsPath(int node) const { return tallies_[node].certain == 1; }

    bool decideNode(int node, State state) { return setNode(node, state) && propagate(); }
    bool decideEdge(int edge, State state) { return setEdge(edge, state) && propagate(); }

    Mark mark() const { return {decided_.size(), oldNumbers_.size()}; }
    void undoTo(Mark mark);

private:
    struct Tally {
        /// Edges that are in, and edges that are not out.
        int certain = 0;
        int possible = 0;
        /// At an end of a path of certain edges: its other end, and how many nodes it has.
        int farEnd = none;
        int pathLength = 1;
    };

    bool setNode(int node, State state);
    bool setEdge(int edge, State state);
    bool joinPaths(Edge ends);
    bool setOpenEdges(int node, State state);
    bool review(int node);
    bool propagate();
    void assign(int& number, int value);

    const Graph& graph_;
    int shortest_;
    SearchContext& context_;
    Vector<State> nodes_;
    Vector<State> edges_;
    Vector<Tally> tallies_;
    Vector<int> toReview_;
    Vector<State*> decided_;
    Vector<std::pair<int*, int>> oldNumbers_;
};

} // namespace caracole::tour
