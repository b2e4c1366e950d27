#pragma once

#include "solver/engines/circuit/problem.h"
#include "solver/engines/lp/linear_program.h"

#include <vector>

namespace caracole::circuit {

/// A cut less some multiples of the nodes' equations. It means the same, with fewer terms.
struct ThinRow {
    lp::Row row;
    /// By node: the multiple of its equation that was taken off.
    std::vector<lp::Term> shifts{};
};

/// A cut about a large set counts every edge inside it, which makes the simplex method crawl. Less
/// half of each member's equation, it counts only the edges that leave the set.
class Thinner {
public:
    explicit Thinner(const Graph& graph);

    ThinRow thin(const lp::Row& cut);

private:
    double commonestCoefficient(int node);
    void shift(int node, double multiple);

    std::vector<Edge> edges_;
    std::vector<std::vector<int>> edgesAt_;
    /// Of the row at hand, by edge and by node.
    std::vector<double> coefficients_;
    std::vector<double> shifts_;
};

} // namespace caracole::circuit
