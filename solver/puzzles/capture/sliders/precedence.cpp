// A block of an edge is a set of pawns that makes the leg longer than the edge's cost while they
// all stand. So a route that uses the edge takes a pawn of each block earlier. Three cuts say so,
// in which `use` is the sum of the edge and its cheaper copies:
//
// - Coming back. A set holds the start and an end of the edge, but neither the finish nor a pawn of
//   the block. The route leaves it for the block and comes back, so within(set) + use < |set|.
// - Going on. After the edge the route reaches the finish, and passes neither the start nor a pawn
//   that is a block by itself. So each border on that way is crossed at least `use` times.
// - Deadlock. Of two edges whose ends block each other, a route uses one at most.

#include "solver/puzzles/capture/sliders/precedence.h"

#include "solver/engines/circuit/least_cut.h"
#include "solver/engines/circuit/problem.h"
#include "solver/engines/circuit/support.h"
#include "solver/engines/lp/linear_program.h"
#include "solver/puzzles/capture/sliders/true_legs.h"
#include "solver/puzzles/capture/trip.h"

#include <algorithm>
#include <functional>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace caracole::capture {
namespace {

using circuit::Edge;

bool countsAsUseOf(const Edge& copy, const Edge& edge) {
    return std::minmax(copy.from, copy.to) == std::minmax(edge.from, edge.to) &&
           copy.cost <= edge.cost;
}

double useOf(const Edge& edge, const circuit::Graph& graph, const circuit::Support& support) {
    double use = 0;
    for (const circuit::Support::Arc& arc : support.arcs(edge.from)) {
        use += countsAsUseOf(graph.edges[arc.edge], edge) ? arc.value : 0;
    }
    return use;
}

} // namespace

// The last leg has no pawn left in its way, and the first is in the matrix as it is.
int Precedence::highestCost(const Edge& edge) {
    const bool joinsPawns = std::max(edge.from, edge.to) < field_->pawnCount();
    return joinsPawns ? trueLegs_->longest(edge.from, edge.to) : edge.cost;
}

std::vector<lp::Row> Precedence::findCuts(const circuit::Graph& graph,
                                          std::span<const double> values) {
    constexpr int mostBorders = 20;
    const circuit::Support support(graph, values);
    std::vector<int> blockable;
    for (int index = 0; index < std::ssize(values); ++index) {
        const Edge& edge = graph.edges[index];
        if (values[index] >= circuit::tolerance && edge.cost < highestCost(edge)) {
            blockable.push_back(index);
        }
    }
    if (const std::vector<int> cycle = support.isWhole() ? support.cycle() : std::vector<int>();
        !cycle.empty()) {
        learnBlocksOfCycle(graph, blockable, cycle);
    }

    circuit::LeastCut cut(support, static_cast<int>(values.size()), *context_);
    std::vector<Border> borders;
    for (const int index : blockable) {
        const Edge& edge = graph.edges[index];
        const double use = useOf(edge, graph, support);
        borders.push_back(comingBack(edge, use, cut));
        borders.push_back(goingOn(edge, use, cut));
        std::ranges::stable_sort(borders, std::greater(), &Border::violation);
        while (!borders.empty() &&
               (std::ssize(borders) > mostBorders || borders.back().violation == 0)) {
            borders.pop_back();
        }
    }
    std::vector<lp::Row> rows = deadlocks(graph, support, blockable, values);
    for (const Border& border : borders) {
        context_->poll(1 + std::ssize(graph.edges) / 8);
        rows.push_back(rowOf(border, graph));
    }
    return rows;
}

TrueLegs::Blocks& Precedence::blocksOf(const Edge& edge) {
    context_->poll(2);
    const auto [from, to] = std::minmax(edge.from, edge.to);
    const auto [place, isNew] = blocks_.try_emplace({from, to, edge.cost});
    if (isNew && edge.cost < highestCost(edge)) {
        place->second = trueLegs_->someBlocks(from, to, edge.cost + 1);
    }
    return place->second;
}

/// A long leg has too many blocks to list, but a cycle shows those that matter.
void Precedence::learnBlocksOfCycle(const circuit::Graph& graph, std::span<const int> edges,
                                    std::span<const int> cycle) {
    std::vector<int> turns(field_->pawnCount());
    int turn = 0;
    for (const int pawn : pawnsAlong(cycle, *field_)) {
        turns[pawn] = ++turn;
    }
    for (const int index : edges) {
        const Edge& edge = graph.edges[index];
        const Standing stands{turns, std::max(turns[edge.from], turns[edge.to])};
        const auto allStand = [&](const auto& block) { return std::ranges::all_of(block, stands); };
        TrueLegs::Blocks& blocks = blocksOf(edge);
        if (trueLegs_->moves(edge.from, edge.to, stands) > edge.cost &&
            std::ranges::none_of(blocks, allStand)) {
            const std::span<const int> block =
                trueLegs_->block(edge.from, edge.to, edge.cost + 1, stands);
            blocks.emplace_back(block.begin(), block.end());
        }
    }
}

// The border is crossed twice in any case, since the tie to the finish crosses it.
Precedence::Border Precedence::comingBack(const Edge& edge, double use, circuit::LeastCut& cut) {
    Border worst;
    std::vector<Role> roles;
    for (const auto& block : blocksOf(edge)) {
        for (const int end : {edge.from, edge.to}) {
            roles.assign(field_->stopCount(), Role::Other);
            roles[field_->start()] = roles[end] = Role::Source;
            roles[field_->finish()] = Role::Sink;
            for (const int pawn : block) {
                roles[pawn] = Role::Sink;
            }
            if (const double violation = cut.shortfall(roles, 2 + 2 * use) / 2;
                violation > worst.violation) {
                worst = {Border::Kind::ComingBack, edge, violation, roles};
            }
        }
    }
    return worst;
}

Precedence::Border Precedence::goingOn(const Edge& edge, double use, circuit::LeastCut& cut) {
    std::vector<Role> roles(field_->stopCount(), Role::Other);
    roles[edge.from] = roles[edge.to] = Role::Source;
    roles[field_->finish()] = Role::Sink;
    roles[field_->start()] = Role::Barred;
    for (const auto& block : blocksOf(edge)) {
        if (block.size() == 1) {
            roles[block.front()] = Role::Barred;
        }
    }
    const double violation = cut.shortfall(roles, use);
    return {Border::Kind::GoingOn, edge, violation, std::move(roles)};
}

bool Precedence::mustFollow(const Edge& edge, const Edge& other) {
    const auto isEnd = [&](int pawn) { return pawn == other.from || pawn == other.to; };
    return std::ranges::any_of(
        blocksOf(edge), [&](const auto& block) { return std::ranges::all_of(block, isEnd); });
}

std::vector<lp::Row> Precedence::deadlocks(const circuit::Graph& graph,
                                           const circuit::Support& support,
                                           std::span<const int> edges,
                                           std::span<const double> values) {
    constexpr double tooMuch = 1.05;
    std::set<std::pair<int, int>> pairs;
    for (const int index : edges) {
        const Edge& edge = graph.edges[index];
        for (const auto& block : blocksOf(edge)) {
            for (const circuit::Support::Arc& arc : support.arcs(block.front())) {
                const Edge& other = graph.edges[arc.edge];
                if (values[index] + arc.value > tooMuch && mustFollow(edge, other) &&
                    mustFollow(other, edge)) {
                    pairs.insert(std::minmax(index, arc.edge));
                }
            }
        }
    }
    std::vector<lp::Row> rows;
    rows.reserve(pairs.size());
    for (const auto& [one, other] : pairs) {
        rows.push_back({.terms = {{one}, {other}}, .upper = 1});
    }
    return rows;
}

lp::Row Precedence::rowOf(const Border& border, const circuit::Graph& graph) {
    const auto isNear = [&](int stop) { return border.roles[stop] == Role::Source; };
    const auto isBarred = [&](int stop) { return border.roles[stop] == Role::Barred; };
    // Coming back means the same for either side of the border, and the smaller has fewer edges.
    const auto nearCount = std::ranges::count(border.roles, Role::Source);
    const auto smallerCount = std::min(nearCount, graph.nodeCount - nearCount);
    const auto isInSmaller = [&](int stop) { return isNear(stop) == (nearCount == smallerCount); };

    const bool comesBack = border.kind == Border::Kind::ComingBack;
    lp::Row row{.upper = comesBack ? static_cast<double>(smallerCount - 1) : 0};
    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        const Edge& edge = graph.edges[index];
        double coefficient = countsAsUseOf(edge, border.edge) ? 1 : 0;
        if (comesBack && isInSmaller(edge.from) && isInSmaller(edge.to)) {
            ++coefficient;
        } else if (!comesBack && isNear(edge.from) != isNear(edge.to) && !isBarred(edge.from) &&
                   !isBarred(edge.to)) {
            --coefficient;
        }
        if (coefficient != 0) {
            row.terms.push_back({index, coefficient});
        }
    }
    return row;
}

} // namespace caracole::capture
