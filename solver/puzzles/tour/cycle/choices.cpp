#include "solver/puzzles/tour/cycle/choices.h"

namespace caracole::tour {

Choices::Choices(const Graph& graph, int shortest, SearchContext& context)
    : graph_(graph), shortest_(shortest), context_(context),
      nodes_(graph.size(), State::Open, context.memory()),
      edges_(graph.edgeCount(), State::Open, context.memory()),
      tallies_(graph.size(), context.memory()), toReview_(context.memory()),
      decided_(context.memory()), oldNumbers_(context.memory()) {
    for (int node = 0; node < graph.size(); ++node) {
        context.poll();
        tallies_[node] = {.possible = graph.degree(node), .farEnd = node};
    }
}

bool Choices::begin(const CycleProblem& problem) {
    for (int node = 0; node < graph_.size(); ++node) {
        if (graph_.degree(node) < 2) {
            toReview_.push_back(node);
        }
    }
    return propagate() && (problem.anchor == none || decideNode(problem.anchor, State::In)) &&
           std::ranges::all_of(problem.fixedEdges,
                               [&](int edge) { return decideEdge(edge, State::In); });
}

void Choices::undoTo(Mark mark) {
    toReview_.clear();
    for (; decided_.size() > mark.decisions; decided_.pop_back()) {
        *decided_.back() = State::Open;
    }
    for (; oldNumbers_.size() > mark.numbers; oldNumbers_.pop_back()) {
        *oldNumbers_.back().first = oldNumbers_.back().second;
    }
}

bool Choices::setNode(int node, State state) {
    if (nodes_[node] == State::Open) {
        nodes_[node] = state;
        decided_.push_back(&nodes_[node]);
        toReview_.push_back(node);
    }
    return nodes_[node] == state;
}

bool Choices::setEdge(int edge, State state) {
    if (edges_[edge] != State::Open) {
        return edges_[edge] == state;
    }
    edges_[edge] = state;
    decided_.push_back(&edges_[edge]);
    const Edge ends = graph_.ends(edge);
    for (const int node : {ends.one, ends.other}) {
        Tally& tally = tallies_[node];
        if (state == State::Out) {
            assign(tally.possible, tally.possible - 1);
        } else if (tally.certain < 2) {
            assign(tally.certain, tally.certain + 1);
        } else {
            return false;
        }
        toReview_.push_back(node);
    }
    return state == State::Out || joinPaths(ends);
}

bool Choices::joinPaths(Edge ends) {
    const Tally one = tallies_[ends.one];
    const Tally other = tallies_[ends.other];
    if (one.farEnd == ends.other) {
        return one.pathLength >= shortest_;
    }
    const int length = one.pathLength + other.pathLength;
    assign(tallies_[one.farEnd].farEnd, other.farEnd);
    assign(tallies_[other.farEnd].farEnd, one.farEnd);
    assign(tallies_[one.farEnd].pathLength, length);
    assign(tallies_[other.farEnd].pathLength, length);
    if (length == 2 || length >= shortest_) {
        return true;
    }
    const int closing = graph_.edgeBetween(one.farEnd, other.farEnd);
    return closing == none || setEdge(closing, State::Out);
}

bool Choices::setOpenEdges(int node, State state) {
    if (tallies_[node].possible == tallies_[node].certain) {
        return true;
    }
    context_.poll(graph_.degree(node));
    return std::ranges::all_of(graph_.arcs(node), [&](Arc arc) {
        return edges_[arc.edge] != State::Open || setEdge(arc.edge, state);
    });
}

bool Choices::review(int node) {
    const Tally tally = tallies_[node];
    if ((tally.certain > 0 && !setNode(node, State::In)) ||
        (tally.possible < 2 && !setNode(node, State::Out))) {
        return false;
    }
    if (nodes_[node] == State::Out || tally.certain == 2) {
        return setOpenEdges(node, State::Out);
    }
    return nodes_[node] == State::Open || tally.possible > 2 || setOpenEdges(node, State::In);
}

bool Choices::propagate() {
    while (!toReview_.empty()) {
        context_.poll();
        const int node = toReview_.back();
        toReview_.pop_back();
        if (!review(node)) {
            return false;
        }
    }
    return true;
}

void Choices::assign(int& number, int value) {
    oldNumbers_.emplace_back(&number, number);
    number = value;
}

} // namespace caracole::tour
