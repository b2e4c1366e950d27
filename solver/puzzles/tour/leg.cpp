#include "solver/puzzles/tour/leg.h"

#include "solver/puzzles/tour/cycle/cycle_search.h"
#include "solver/puzzles/tour/cycle/flow.h"

#include <map>
#include <utility>

namespace caracole::tour {
namespace {

/// A graph in the making.
struct Draft {
    int size;
    Vector<Edge> edges;
    Vector<std::uint8_t> sides;

    Draft(int block, const Partition& partition, std::size_t extraEdges, SearchContext& context)
        : size(partition.blocks().size(block)), edges(context.memory()), sides(context.memory()) {
        const Graph& whole = partition.terrain().graph();
        const Blocks& blocks = partition.blocks();
        std::size_t arcCount = whole.degree(blocks.top(block));
        for (const int node : blocks.members(block)) {
            arcCount += whole.degree(node);
        }
        edges.reserve(arcCount / 2 + extraEdges);
        for (int index = 0; index < size; ++index) {
            const int node = blocks.nodeAt(block, index);
            context.poll(whole.degree(node));
            if (whole.hasSides()) {
                sides.push_back(whole.side(node));
            }
            for (const Arc arc : whole.arcs(node)) {
                if (arc.to > node && blocks.contains(block, arc.to)) {
                    edges.push_back({index, blocks.indexIn(block, arc.to)});
                }
            }
        }
    }

    /// Returns the new node.
    int addNode(int side) {
        if (!sides.empty()) {
            sides.push_back(side);
        }
        return size++;
    }

    /// Returns the new edge.
    int addEdge(int one, int other) {
        edges.push_back({one, other});
        return static_cast<int>(edges.size()) - 1;
    }

    int addHubFor(const EndGroup& group) {
        const int hub = addNode(1 - group.side);
        for (const int node : group.nodes) {
            addEdge(node, hub);
        }
        return hub;
    }

    Graph finish(SearchContext& context) {
        return {size, std::move(edges), std::move(sides), context};
    }
};

/// A block alone, its nodes numbered by `Blocks::indexIn`.
Graph graphOf(int block, const Partition& partition, SearchContext& context) {
    return Draft(block, partition, 0, context).finish(context);
}

/// The cycles within a block that begin as the route must.
CycleProblem cyclesIn(int block, const Partition& partition, SearchContext& context) {
    CycleProblem problem{graphOf(block, partition, context)};
    const std::span<const int> beginning = partition.terrain().beginning();
    if (!beginning.empty()) {
        problem.anchor = partition.blocks().indexIn(block, beginning[0]);
    }
    // The terrain leaves the later moves no alternative.
    if (beginning.size() > 1) {
        const int second = partition.blocks().indexIn(block, beginning[1]);
        problem.fixedEdges = {problem.graph.edgeBetween(problem.anchor, second)};
    }
    return problem;
}

/// The paths within a block from one group to another, closed into cycles by a chain of extra
/// nodes. The chain's two ends are each joined to a whole group, and its nodes are numbered last.
CycleProblem pathsIn(int block, const EndGroup& from, const EndGroup& to,
                     const Partition& partition, SearchContext& context) {
    Draft draft(block, partition, from.nodes.size() + to.nodes.size() + 2, context);
    const int firstHub = draft.addHubFor(from);
    const int lastHub = draft.addHubFor(to);
    std::vector<int> chain;
    if (partition.terrain().graph().hasSides() && from.side == to.side) {
        const int middle = draft.addNode(from.side);
        chain = {draft.addEdge(firstHub, middle), draft.addEdge(middle, lastHub)};
    } else {
        chain = {draft.addEdge(firstHub, lastHub)};
    }
    return {draft.finish(context), firstHub, std::move(chain)};
}

/// Renumbers nodes of either problem as the terrain's, and leaves out the extra ones.
Vector<int> nodesOf(Vector<int> nodes, int block, const Partition& partition,
                    SearchContext& context) {
    context.poll(std::ssize(nodes));
    std::erase_if(nodes, [&](int node) { return node >= partition.blocks().size(block); });
    for (int& node : nodes) {
        node = partition.blocks().nodeAt(block, node);
    }
    return nodes;
}

/// The same for a cycle. One from `pathsIn` becomes its path, beginning in the first group.
Vector<int> routeOf(std::span<const int> cycle, int block, const Partition& partition,
                    SearchContext& context) {
    const int firstHub = partition.blocks().size(block);
    Vector<int> route(cycle.begin(), cycle.end(), context.memory());
    if (const auto hub = std::ranges::find(route, firstHub); hub != route.end()) {
        std::rotate(route.begin(), hub, route.end());
        if (route[1] > firstHub) {
            std::ranges::reverse(route);
        }
    }
    return nodesOf(std::move(route), block, partition, context);
}

} // namespace

Leg::Leg(Shape shape, int block, const Partition& partition, SearchContext& context)
    : shape_(shape), block_(block), partition_(partition), context_(context), random_(block),
      tails_(context.memory()), groups_(context.memory()), cases_(context.memory()),
      route_(context.memory()), crowded_(context.memory()) {
    if (shape == Shape::Cycle) {
        addCase(none, none, countSides());
    }
}

void Leg::setTails(Vector<int> tails) {
    if (tails == tails_) {
        return;
    }
    tails_ = std::move(tails);
    if (!route_.empty()) {
        const Blocks& blocks = partition_.blocks();
        length_ = static_cast<int>(route_.size()) + tails_[blocks.indexIn(block_, route_.front())] +
                  tails_[blocks.indexIn(block_, route_.back())];
    }
    groupEnds();
    cases_.clear();
    crowdedBound_ = 0;
    const std::array<int, 2> sideCounts = countSides();
    const int groupCount = static_cast<int>(groups_.size());
    for (int from = 0; from < (shape_ == Shape::FromTop ? 1 : groupCount); ++from) {
        context_.poll(groupCount);
        for (int to = from; to < groupCount; ++to) {
            if (to != from || groups_[from].nodes.size() > 1) {
                addCase(from, to, sideCounts);
            }
        }
    }
    boundAllCases();
}

void Leg::endOn(int node) {
    for (const int end : {partition_.blocks().top(block_), node}) {
        groups_.push_back(
            {partition_.terrain().graph().side(end), 0,
             Vector<int>({partition_.blocks().indexIn(block_, end)}, context_.memory())});
    }
    addCase(0, 1, countSides());
}

/// Where the cases are many, one flow that ignores the ends spares most of them their own.
void Leg::boundAllCases() {
    constexpr int manyCases = 12;
    if (std::ssize(cases_) >= manyCases && partition_.terrain().graph().hasSides()) {
        const int mostEdges = largestCoverSize(graphOf(block_, partition_, context_), context_);
        for (Case& one : cases_) {
            // Between ends on one side, the number of edges is even.
            const int parity = groups_[one.from].side == groups_[one.to].side ? 0 : 1;
            const int edges = mostEdges - (mostEdges + parity) % 2;
            one.bounds.tighten(Argument::Crowding, edges + 1 + tailsOf(one));
        }
    }
}

std::array<int, 2> Leg::countSides() const {
    std::array<int, 2> counts{};
    for (int index = 0; index < partition_.blocks().size(block_); ++index) {
        context_.poll();
        ++counts[partition_.terrain().graph().side(partition_.blocks().nodeAt(block_, index))];
    }
    return counts;
}

/// The top comes first, and has a group to itself if paths must begin there.
void Leg::groupEnds() {
    groups_.clear();
    std::map<std::pair<int, int>, int> groupOf;
    const int size = partition_.blocks().size(block_);
    for (int count = 0; count < size; ++count) {
        context_.poll();
        const int index = count == 0 ? size - 1 : count - 1;
        const int side =
            partition_.terrain().graph().side(partition_.blocks().nodeAt(block_, index));
        const int tail = tails_[index];
        const bool isApart = count == 0 && shape_ == Shape::FromTop;
        const auto [entry, isNew] =
            groupOf.try_emplace({isApart ? none : side, tail}, static_cast<int>(groups_.size()));
        if (isNew) {
            groups_.push_back({side, tail, Vector<int>(context_.memory())});
        }
        groups_[entry->second].nodes.push_back(index);
    }
}

/// A route alternates between the sides, so it has one more node of a side only if both ends do.
void Leg::addCase(int from, int to, std::array<int, 2> sideCounts) {
    Case& added = cases_.emplace_back(Case{from, to});
    added.bounds = Bounds(sideCounts[0] + sideCounts[1] + tailsOf(added));
    if (!partition_.terrain().graph().hasSides()) {
        return;
    }
    int surplus = 0;
    if (from != none && groups_[from].side == groups_[to].side) {
        surplus = 1;
        --sideCounts[groups_[from].side];
    }
    added.bounds.tighten(Argument::Colours,
                         2 * std::min(sideCounts[0], sideCounts[1]) + surplus + tailsOf(added));
}

int Leg::tailsOf(const Case& one) const {
    return one.from == none ? 0 : groups_[one.from].tail + groups_[one.to].tail;
}

Bounds Leg::bounds() const {
    Bounds bounds(length_);
    for (const Case& one : cases_) {
        bounds = longerOf(bounds, one.bounds);
    }
    return bounds;
}

void Leg::improve(int round, int floor, const std::function<void()>& onNews) {
    floor_ = floor;
    for (Case& one : cases_) {
        one.hasHadTurn = false;
    }
    // Each case that resists halves the work for the next, so later rounds reach more of them.
    for (int level = 2 * round; level >= 0;) {
        Case* next = mostPromising();
        if (next == nullptr) {
            return;
        }
        workOn(*next, level, onNews);
        if (next->hasHadTurn && next->bounds.tightest() > toBeat()) {
            --level;
        }
    }
}

Leg::Case* Leg::mostPromising() {
    context_.poll(std::ssize(cases_));
    Case* next = nullptr;
    int highest = toBeat();
    for (Case& one : cases_) {
        if (!one.hasHadTurn && one.bounds.tightest() > highest) {
            highest = one.bounds.tightest();
            next = &one;
        }
    }
    return next;
}

void Leg::workOn(Case& one, int level, const std::function<void()>& onNews) {
    const CycleProblem problem = one.from == none ? cyclesIn(block_, partition_, context_)
                                                  : pathsIn(block_, groups_[one.from],
                                                            groups_[one.to], partition_, context_);
    const int extraNodes = problem.graph.size() - partition_.blocks().size(block_);
    // A cycle's length plus this is the leg's.
    const int offset = tailsOf(one) - extraNodes;
    const int tooShort = std::max(2, extraNodes + 1);
    const auto take = [&](std::span<const int> cycle) {
        route_ = routeOf(cycle, block_, partition_, context_);
        length_ = static_cast<int>(cycle.size()) + offset;
        onNews();
    };
    CycleRecord record{std::max(tooShort, toBeat() - offset), one.bounds.tightest() - offset, take};
    const auto provedBound = [&] { return record.bound > tooShort ? record.bound + offset : 0; };

    CycleSearch cycles(problem, record, random_, context_);
    if (!std::exchange(one.hasFlowBound, true) && provedBound() < one.bounds.tightest()) {
        one.bounds.tighten(Argument::Crowding, provedBound());
        if (provedBound() > crowdedBound_) {
            crowdedBound_ = provedBound();
            crowded_ = nodesOf(cycles.crowdedNodes(), block_, partition_, context_);
        }
        onNews();
        const Case* rival = mostPromising();
        if (rival != nullptr && rival->bounds.tightest() > provedBound()) {
            return;
        }
    }
    one.hasHadTurn = true;
    record.onLowerBound = [&] {
        one.bounds.tighten(Argument::Search, provedBound());
        onNews();
    };
    record.onLowerBound(); // with more to beat, the flow may have proved more than at first
    cycles.search(level);
}

} // namespace caracole::tour
