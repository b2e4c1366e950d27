#include "solver/engines/circuit/relaxation.h"

#include <algorithm>
#include <utility>

namespace caracole::circuit {

Relaxation::Relaxation(const Graph& graph, SearchContext& context)
    : graph_{graph.nodeCount}, program_(context) {
    program_.addRows(std::vector<lp::Row>(graph.nodeCount, {.lower = 2, .upper = 2}));
    addEdges(graph.edges);
}

void Relaxation::addEdges(std::span<const Edge> edges) {
    std::vector<std::vector<int>> rowsAround(graph_.nodeCount);
    for (int row = graph_.nodeCount; row < program_.rowCount(); ++row) {
        for (const int node : setOfCut(row)) {
            rowsAround[node].push_back(row);
        }
    }
    std::vector<lp::Column> columns;
    columns.reserve(edges.size());
    std::vector<int> shared;
    for (const Edge& edge : edges) {
        shared.clear();
        std::ranges::set_intersection(rowsAround[edge.from], rowsAround[edge.to],
                                      std::back_inserter(shared));
        lp::Column& column = columns.emplace_back(
            lp::Column{static_cast<double>(edge.cost), edge.isRequired ? 1.0 : 0.0, 1});
        if (edge.isLoop()) {
            column.terms = {{edge.from, 2}};
        } else {
            column.terms = {{edge.from}, {edge.to}};
        }
        for (const int row : shared) {
            column.terms.push_back({row});
        }
    }
    program_.addColumns(columns);
    graph_.edges.insert(graph_.edges.end(), edges.begin(), edges.end());
}

void Relaxation::removeBannedEdges() {
    std::vector<int> banned;
    std::vector<Edge> kept;
    for (int edge = 0; edge < program_.columnCount(); ++edge) {
        if (program_.upper(edge) == 0) {
            banned.push_back(edge);
        } else {
            kept.push_back(graph_.edges[edge]);
        }
    }
    program_.removeColumns(banned);
    graph_.edges = std::move(kept);
}

void Relaxation::renewCuts(std::vector<Cut> cuts) {
    dropIdleCuts();
    addCuts(std::move(cuts));
}

void Relaxation::dropIdleCuts() {
    const int longestIdle = 5;
    std::vector<int> idleRows;
    for (int row = graph_.nodeCount; row < program_.rowCount(); ++row) {
        const bool isSlack = program_.activities()[row] < program_.rows()[row].upper - tolerance;
        int& idleSolves = cuts_[row - graph_.nodeCount].idleSolves;
        idleSolves = isSlack ? idleSolves + 1 : 0;
        if (idleSolves > longestIdle) {
            idleRows.push_back(row);
        }
    }
    program_.removeRows(idleRows);
    std::erase_if(cuts_, [&](const CutRecord& cut) { return cut.idleSolves > longestIdle; });
}

void Relaxation::addCuts(std::vector<Cut> cuts) {
    std::vector<lp::Row> rows;
    for (Cut& cut : cuts) {
        rows.push_back(std::move(cut.row));
        cuts_.push_back({std::move(cut.set)});
    }
    program_.addRows(std::move(rows));
}

} // namespace caracole::circuit
