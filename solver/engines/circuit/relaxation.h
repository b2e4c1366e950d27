#pragma once

#include "solver/engines/circuit/cuts.h"

#include <span>
#include <vector>

namespace caracole::circuit {

/// The linear program of a cycle. It has a column for each edge, a row for each node that gives it
/// two edges or its loop, and then the cuts.
class Relaxation {
public:
    Relaxation(const Graph& graph, SearchContext& context);

    const Graph& graph() const { return graph_; }
    lp::LinearProgram& program() { return program_; }
    const lp::LinearProgram& program() const { return program_; }
    /// For a row after the nodes': see `Cut::set`.
    std::span<const int> setOfCut(int row) const { return cuts_[row - graph_.nodeCount].set; }

    /// Not after a parity cut, which has no rule for new edges.
    void addEdges(std::span<const Edge> edges);
    /// Takes out for good every edge whose upper bound is 0.
    void removeBannedEdges();

    void addCuts(std::vector<Cut> cuts);
    /// Call after a solve. Adds these cuts, and drops those that have long been slack.
    void renewCuts(std::vector<Cut> cuts);

private:
    struct CutRecord {
        std::vector<int> set;
        int idleSolves = 0;
    };

    void dropIdleCuts();

    Graph graph_;
    lp::LinearProgram program_;
    std::vector<CutRecord> cuts_;
};

} // namespace caracole::circuit
