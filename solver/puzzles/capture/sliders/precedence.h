#pragma once

#include "solver/engines/circuit/least_cut.h"
#include "solver/engines/circuit/problem.h"
#include "solver/engines/circuit/side_rules.h"
#include "solver/engines/circuit/support.h"
#include "solver/engines/lp/linear_program.h"
#include "solver/puzzles/capture/field.h"
#include "solver/puzzles/capture/sliders/true_legs.h"
#include "solver/search/context.h"

#include <array>
#include <map>
#include <memory_resource>
#include <span>
#include <vector>

namespace caracole::capture {

/// A slider's rule for branch and cut: a leg that passes over a pawn needs it taken earlier.
/// The legs from the start must be true ones in the cost matrix.
class Precedence final : public circuit::SideRules {
public:
    Precedence(const Field& field, TrueLegs& trueLegs, SearchContext& context)
        : field_(&field), trueLegs_(&trueLegs), context_(&context), blocks_(context.memory()) {}

    int highestCost(const circuit::Edge& edge) override;
    std::vector<lp::Row> findCuts(const circuit::Graph& graph,
                                  std::span<const double> values) override;

private:
    using Role = circuit::LeastCut::Role;

    /// A violated cut about one edge, not yet written as a row.
    struct Border {
        enum class Kind { ComingBack, GoingOn };

        Kind kind = Kind::ComingBack;
        circuit::Edge edge{};
        double violation = 0;
        std::vector<Role> roles{};
    };

    TrueLegs::Blocks& blocksOf(const circuit::Edge& edge);
    void learnBlocksOfCycle(const circuit::Graph& graph, std::span<const int> edges,
                            std::span<const int> cycle);
    Border comingBack(const circuit::Edge& edge, double use, circuit::LeastCut& cut);
    Border goingOn(const circuit::Edge& edge, double use, circuit::LeastCut& cut);
    bool mustFollow(const circuit::Edge& edge, const circuit::Edge& other);
    std::vector<lp::Row> deadlocks(const circuit::Graph& graph, const circuit::Support& support,
                                   std::span<const int> edges, std::span<const double> values);
    static lp::Row rowOf(const Border& border, const circuit::Graph& graph);

    const Field* field_;
    TrueLegs* trueLegs_;
    SearchContext* context_;
    /// By an edge's ends and cost: the known sets of pawns that make it dearer while they stand.
    std::pmr::map<std::array<int, 3>, TrueLegs::Blocks> blocks_;
};

} // namespace caracole::capture
