#include "solver/engines/circuit/relaxation.h"

#include "solver/engines/lp/renumbering.h"

#include <algorithm>
#include <utility>

namespace caracole::circuit {
namespace {

/// Sorts the terms, adds up those with the same index, and drops the zeros.
void collect(std::vector<lp::Term>& terms) {
    std::ranges::sort(terms, {}, &lp::Term::index);
    for (std::size_t next = 1; next < terms.size(); ++next) {
        if (terms[next].index == terms[next - 1].index) {
            terms[next].coefficient += std::exchange(terms[next - 1].coefficient, 0);
        }
    }
    std::erase_if(terms, [](lp::Term term) { return term.coefficient == 0; });
}

} // namespace

Relaxation::Relaxation(const Graph& graph, SearchContext& context)
    : context_(&context), memory_(context.memory()), graph_{graph.nodeCount}, program_(context),
      rows_(graph.nodeCount, {.lower = 2, .upper = 2}) {
    program_.addRows(rows_);
    addEdges(graph.edges);
}

Relaxation::Relaxation(const Relaxation& other)
    : context_(other.context_), memory_(context_->memory()), graph_(other.graph_),
      program_(other.program_), rows_(other.rows_), cuts_(other.cuts_) {
    lease();
}

std::vector<lp::RoundedSum> Relaxation::dualsOfRows(std::span<const double> duals) const {
    std::vector<lp::RoundedSum> shifted(duals.begin(), duals.end());
    for (std::size_t cut = 0; cut < cuts_.size(); ++cut) {
        for (const auto [node, multiple] : cuts_[cut].shifts) {
            shifted[node].add(-multiple, duals[graph_.nodeCount + cut]);
        }
    }
    return shifted;
}

void Relaxation::addEdges(std::span<const Edge> edges) {
    std::vector<std::vector<int>> setsAround(graph_.nodeCount);
    std::vector<std::vector<lp::Term>> shiftsAt(graph_.nodeCount);
    for (int row = graph_.nodeCount; row < program_.rowCount(); ++row) {
        for (const int node : setOfCut(row)) {
            setsAround[node].push_back(row);
        }
        for (const auto [node, multiple] : cuts_[row - graph_.nodeCount].shifts) {
            shiftsAt[node].push_back({row, -multiple});
        }
    }
    std::vector<lp::Column> columns;
    columns.reserve(edges.size());
    std::vector<int> shared;
    std::vector<lp::Term> terms;
    for (const Edge& edge : edges) {
        shared.clear();
        std::ranges::set_intersection(setsAround[edge.from], setsAround[edge.to],
                                      std::back_inserter(shared));
        terms = {{edge.from}, {edge.to}};
        for (const int row : shared) {
            terms.push_back({row});
        }
        collect(terms);
        for (const auto [row, coefficient] : terms) {
            rows_[row].terms.push_back({static_cast<int>(graph_.edges.size()), coefficient});
        }
        for (const int node : {edge.from, edge.to}) {
            terms.insert(terms.end(), shiftsAt[node].begin(), shiftsAt[node].end());
        }
        collect(terms);
        columns.push_back({static_cast<double>(edge.cost), edge.isRequired ? 1.0 : 0.0, 1, terms});
        graph_.edges.push_back(edge);
        context_->poll(4 + std::ssize(terms));
    }
    lease();
    program_.addColumns(columns);
    thinner_.reset();
}

std::vector<int> Relaxation::removeBannedEdges() {
    std::vector<int> banned;
    std::vector<Edge> kept;
    for (int edge = 0; edge < program_.columnCount(); ++edge) {
        if (program_.upper(edge) == 0) {
            banned.push_back(edge);
        } else {
            kept.push_back(graph_.edges[edge]);
        }
    }
    constexpr std::size_t keptPerBanned = 20;
    if (banned.size() * keptPerBanned < kept.size()) {
        return {};
    }
    lp::removeColumns(rows_, banned, program_.columnCount());
    program_.removeColumns(banned);
    graph_.edges = std::move(kept);
    thinner_.reset();
    return banned;
}

void Relaxation::addCuts(std::vector<Cut> cuts) {
    if (!thinner_) {
        thinner_.emplace(graph_);
    }
    std::vector<lp::Row> thinRows;
    for (Cut& cut : cuts) {
        context_->poll(4 + std::ssize(cut.row.terms) / 2);
        ThinRow thin = thinner_->thin(cut.row);
        thinRows.push_back(std::move(thin.row));
        rows_.push_back(std::move(cut.row));
        cuts_.push_back({std::move(cut.set), std::move(thin.shifts)});
    }
    lease();
    program_.addRows(std::move(thinRows));
}

void Relaxation::dropIdleCuts(int stalls) {
    const int longestIdle = 3 + stalls / 2;
    std::vector<int> idleRows;
    for (int row = graph_.nodeCount; row < program_.rowCount(); ++row) {
        int& idleSolves = cuts_[row - graph_.nodeCount].idleSolves;
        idleSolves = program_.isRowBasic(row) ? idleSolves + 1 : 0;
        if (idleSolves > longestIdle) {
            idleRows.push_back(row);
        }
    }
    program_.removeRows(idleRows);
    lp::removeAt(rows_, idleRows);
    std::erase_if(cuts_, [&](const CutRecord& cut) { return cut.idleSolves > longestIdle; });
}

void Relaxation::lease() {
    constexpr std::size_t bytesPerEdge = 128; // with the working arrays of those who use it
    std::size_t bytes = graph_.edges.size() * bytesPerEdge;
    for (const lp::Row& row : rows_) {
        bytes += row.terms.capacity() * sizeof(lp::Term);
    }
    for (const CutRecord& cut : cuts_) {
        bytes += cut.set.capacity() * sizeof(int) + cut.shifts.capacity() * sizeof(lp::Term);
    }
    memory_.resize(bytes);
}

} // namespace caracole::circuit
