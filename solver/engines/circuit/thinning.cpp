#include "solver/engines/circuit/thinning.h"

#include <algorithm>
#include <utility>

namespace caracole::circuit {

Thinner::Thinner(const Graph& graph)
    : edges_(graph.edges), edgesAt_(graph.nodeCount), coefficients_(graph.edges.size()),
      shifts_(graph.nodeCount) {
    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        edgesAt_[graph.edges[index].from].push_back(index);
        edgesAt_[graph.edges[index].to].push_back(index);
    }
}

// Every multiple is half of a whole number, so the arithmetic is exact.
ThinRow Thinner::thin(const lp::Row& cut) {
    constexpr std::size_t thinEnough = 10;
    if (cut.terms.size() < thinEnough) {
        return {cut};
    }
    std::vector<int> nodes;
    std::vector<bool> isListed(shifts_.size());
    for (const lp::Term term : cut.terms) {
        coefficients_[term.index] = term.coefficient;
        for (const int node : {edges_[term.index].from, edges_[term.index].to}) {
            if (!isListed[node]) {
                isListed[node] = true;
                nodes.push_back(node);
            }
        }
    }
    std::vector<double> halves;
    halves.reserve(nodes.size());
    for (const int node : nodes) {
        halves.push_back(commonestCoefficient(node) / 2);
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        shift(nodes[index], halves[index]);
    }
    // Those shifts were chosen all at once; now each node may answer the others.
    for (const int node : nodes) {
        shift(node, commonestCoefficient(node));
    }

    ThinRow thin{{.upper = cut.upper}};
    for (const int node : nodes) {
        if (const double multiple = std::exchange(shifts_[node], 0); multiple != 0) {
            thin.shifts.push_back({node, multiple});
            thin.row.upper -= 2 * multiple;
        }
        for (const int edge : edgesAt_[node]) {
            if (const double coefficient = std::exchange(coefficients_[edge], 0);
                coefficient != 0) {
                thin.row.terms.push_back({edge, coefficient});
            }
        }
    }
    return thin.row.terms.size() < cut.terms.size() ? thin : ThinRow{cut};
}

// Boyer and Moore's vote, which finds a majority if there is one. Otherwise zero will do.
double Thinner::commonestCoefficient(int node) {
    double leader = 0;
    int lead = 0;
    for (const int edge : edgesAt_[node]) {
        leader = lead == 0 ? coefficients_[edge] : leader;
        lead += coefficients_[edge] == leader ? 1 : -1;
    }
    const auto votes = [&](double coefficient) {
        return std::ranges::count(edgesAt_[node], coefficient,
                                  [&](int edge) { return coefficients_[edge]; });
    };
    return leader != 0 && votes(leader) > votes(0) ? leader : 0;
}

void Thinner::shift(int node, double multiple) {
    if (multiple != 0) {
        shifts_[node] += multiple;
        for (const int edge : edgesAt_[node]) {
            coefficients_[edge] -= multiple;
        }
    }
}

} // namespace caracole::circuit
