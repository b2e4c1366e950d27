#pragma once

#include "solver/engines/circuit/cuts.h"
#include "solver/engines/circuit/thinning.h"
#include "solver/engines/lp/rounded_sum.h"

#include <optional>
#include <span>
#include <vector>

namespace caracole::circuit {

/// The linear program of a cycle. It has a column for each edge, a row for each node that gives it
/// two edges or its loop, and then the cuts.
class Relaxation {
public:
    Relaxation(const Graph& graph, SearchContext& context);
    Relaxation(const Relaxation& other);
    Relaxation& operator=(const Relaxation&) = delete;

    const Graph& graph() const { return graph_; }
    lp::LinearProgram& program() { return program_; }

    /// The rows as they were given, with whole coefficients. The program has them thinned.
    std::span<const lp::Row> rows() const { return rows_; }
    /// Turns duals of the program's rows into duals of `rows`.
    std::vector<lp::RoundedSum> dualsOfRows(std::span<const double> duals) const;
    /// For a row after the nodes': see `Cut::set`.
    std::span<const int> setOfCut(int row) const { return cuts_[row - graph_.nodeCount].set; }

    /// Not after a parity cut, which has no rule for new edges.
    void addEdges(std::span<const Edge> edges);
    /// Takes out for good the edges whose upper bound is 0, if they are many, and returns their old
    /// numbers.
    std::vector<int> removeBannedEdges();

    void addCuts(std::vector<Cut> cuts);
    /// Call after a solve. Drops the cuts that have not bound for several of these calls. They stay
    /// longer the more solves have passed without a gain, so that the same cuts cannot come and go
    /// for ever.
    void dropIdleCuts(int stalls);

private:
    struct CutRecord {
        std::vector<int> set;
        std::vector<lp::Term> shifts;
        int idleSolves = 0;
    };

    void lease();

    SearchContext* context_;
    MemoryLease memory_;
    Graph graph_;
    lp::LinearProgram program_;
    std::vector<lp::Row> rows_;
    std::vector<CutRecord> cuts_;
    /// Made anew when the edges have changed.
    std::optional<Thinner> thinner_;
};

} // namespace caracole::circuit
