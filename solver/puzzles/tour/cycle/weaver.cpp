// Local search over covers that consist of cycles. A kick forces one new edge into the cover and
// ties up the loose ends that this leaves. It is kept unless it lowers the score: the nodes
// covered, less a penalty for each cycle. The penalty rises while no cycles can be joined, so the
// cheapest joins come first, and it falls back once a single cycle is left.

#include "solver/puzzles/tour/cycle/cycle_search.h"

#include "solver/puzzles/tour/cycle/loose_ends.h"
#include "solver/puzzles/tour/cycle/strands.h"

#include <optional>
#include <utility>

namespace caracole::tour {
namespace {

class Weaver {
public:
    Weaver(const CycleProblem& problem, LooseEnds& ends, Alternator& alternator, Random& random,
           const Cycles& cycles, CycleRecord& record, SearchContext& context)
        : problem_(problem), graph_(problem.graph), ends_(ends), alternator_(alternator),
          cover_(alternator.cover()), random_(random), record_(record), context_(context),
          strands_(graph_.size(), cycles, context) {}

    void run(std::int64_t effort) {
        std::optional<std::int64_t> deadline;
        int fewestCycles = strands_.cycleCount();
        for (int idleRounds = 0;; ++idleRounds) {
            const Cycles cycles(cover_, context_);
            cycles.offerBest(problem_, record_);
            if (cycles.count() < fewestCycles) {
                fewestCycles = cycles.count();
                idleRounds = std::max(idleRounds - 1, 0);
            }
            const int doublings = std::min(idleRounds / roundsPerPenalty, mostDoublings);
            penalty_ = 1 + (1 << doublings) / 2;
            if (record_.isSettled()) {
                return;
            }
            if (cycles.count() <= 1 || penalty_ > graph_.size()) {
                deadline = deadline.value_or(context_.work() + effort);
                if (context_.work() >= *deadline) {
                    return;
                }
                idleRounds = 0;
                fewestCycles = graph_.size();
                penalty_ = random_.between(1, 3);
            }
            playRound(cycles);
        }
    }

private:
    static constexpr int workPerNode = 12;
    static constexpr int roundsPerPenalty = 2;
    static constexpr int mostDoublings = 24;
    static constexpr int kicksPerCycle = 6;

    bool hasNews() const { return strands_.cycleCount() == 1 && cover_.size() > record_.best; }

    void playRound(const Cycles& cycles) {
        // Long enough that listing the cycles is a small part of it.
        const std::int64_t roundEnd = context_.work() + workPerNode * (graph_.size() + 100);
        Vector<int> stubborn(context_.memory());
        for (int cycle = 0; cycle < cycles.count(); ++cycle) {
            if (cycle == cycles.longest() ||
                (cycles.length(cycle) < penalty_ && erase(cycles.nodes(cycle)))) {
                continue;
            }
            if (const Vector<int> doors = cycles.doors(cycle); !join(doors)) {
                stubborn.insert(stubborn.end(), doors.begin(), doors.end());
            }
        }
        const Vector<int> uncovered = uncoveredNodes();
        while (context_.work() < roundEnd && !hasNews()) {
            const bool isJoining = !stubborn.empty() && strands_.cycleCount() > 1 &&
                                   (uncovered.empty() || random_.percent(75));
            if (!isJoining && uncovered.empty()) {
                return;
            }
            kickAt(random_.pick(isJoining ? stubborn : uncovered));
        }
    }

    /// A longer cycle needs more nodes of both sides, so the scarcer ones are the place to look.
    Vector<int> uncoveredNodes() {
        std::array<Vector<int>, 2> nodes{Vector<int>(context_.memory()),
                                         Vector<int>(context_.memory())};
        for (int node = 0; node < graph_.size(); ++node) {
            if (cover_.degree(node) == 0 && cover_.choices().node(node) != State::Out) {
                nodes[graph_.side(node)].push_back(node);
            }
        }
        const bool isSecond = graph_.hasSides() && nodes[1].size() < nodes[0].size();
        return std::move(nodes[isSecond ? 1 : 0]);
    }

    /// Kicks at one cycle's doors a few times. Returns whether that left fewer cycles.
    bool join(std::span<const int> doors) {
        const int before = strands_.cycleCount();
        for (int count = 0; count < kicksPerCycle && !doors.empty(); ++count) {
            kickAt(random_.pick(doors));
            if (strands_.cycleCount() < before) {
                return true;
            }
        }
        return false;
    }

    /// Tries a few of a node's edges, for one that leaves its strand.
    void kickAt(int node) {
        constexpr int tries = 8;
        for (int count = 0; count < tries; ++count) {
            context_.poll();
            const Arc arc = random_.pick(graph_.arcs(node));
            if (!cover_.has(arc.edge) && cover_.isFree(arc.edge) &&
                !strands_.areTogether(node, arc.to)) {
                kick(arc.edge);
                return;
            }
        }
    }

    /// Takes a cycle off the cover, unless kicks have changed it or it holds a required node.
    bool erase(std::span<const int> nodes) {
        Vector<int> edges(context_.memory());
        int previous = nodes.back();
        for (const int node : nodes) {
            edges.push_back(graph_.edgeBetween(std::exchange(previous, node), node));
            if (!cover_.has(edges.back()) || cover_.isRequired(node)) {
                return false;
            }
        }
        cover_.flipAll(edges);
        follow(edges);
        return true;
    }

    void kick(int edge) {
        const int sizeBefore = cover_.size();
        const int cyclesBefore = strands_.cycleCount();
        // Tying up the ends wins back edges, so the size may dip a little lower on the way.
        const int mostLoss = cyclesBefore > 1 ? penalty_ : 0;
        cover_.beginTrial(edge);
        const bool isTied = force(edge, sizeBefore - mostLoss - 3);
        const std::span<const int> changes = cover_.endTrial();
        if (!isTied || cover_.size() < sizeBefore - mostLoss) {
            cover_.flipAll(changes);
            return;
        }
        follow(changes);
        if (cover_.size() - sizeBefore < penalty_ * (strands_.cycleCount() - cyclesBefore) &&
            !gamblesOn(changes, cyclesBefore, sizeBefore)) {
            cover_.flipAll(changes);
            follow(changes);
        }
    }

    /// The last join may need a long path, which cuts up the main cycle on its way. Such pieces are
    /// easily joined again, so a few of these kicks are kept if they lose no node.
    bool gamblesOn(std::span<const int> changes, int cyclesBefore, int sizeBefore) {
        constexpr int longPath = 24;
        const bool isWorthIt = gamblesLeft_ > 0 && cyclesBefore == 2 && penalty_ > 1 &&
                               cover_.size() >= sizeBefore && std::ssize(changes) >= longPath;
        gamblesLeft_ -= isWorthIt ? 1 : 0;
        return isWorthIt;
    }

    bool force(int edge, int leastSize) {
        const Edge ends = graph_.ends(edge);
        const std::array<int, 4> touched{makeRoomAt(ends.one), makeRoomAt(ends.other), ends.one,
                                         ends.other};
        cover_.flip(edge);
        const int reach = randomReach();
        if (random_.percent(50)) {
            augmentFrom(touched[random_.below(4)], reach);
        }
        for (int index = 0, first = random_.below(2); index < 4; ++index) {
            ends_.note(touched[index ^ first]);
        }
        return ends_.tieAll(reach, leastSize);
    }

    /// Returns the node that lost an edge by it, or the same node if it had room.
    int makeRoomAt(int node) {
        if (cover_.degree(node) < 2) {
            return node;
        }
        // The choices leave a node with an open edge at most one that is fixed.
        const int slot = random_.below(2);
        const Arc arc =
            cover_.held(node)[cover_.isFree(cover_.held(node)[slot].edge) ? slot : 1 - slot];
        cover_.flip(arc.edge);
        return arc.to;
    }

    /// Looks past the nearest loose end, which would only exchange one node for another.
    void augmentFrom(int node, int reach) {
        if (cover_.degree(node) == 2) {
            return;
        }
        alternator_.restartFrom(node);
        if (const int goal = alternator_.findGoal(anyNode, noNode, reach); goal != none) {
            alternator_.flipPathTo(goal);
            ends_.note(goal);
        }
    }

    /// Each reach gets about the same share of the work.
    int randomReach() {
        int reach = 48;
        while (reach < graph_.size() && random_.percent(25)) {
            reach *= 4;
        }
        return reach;
    }

    /// Tells the strands of edges that the cover has just flipped.
    void follow(std::span<const int> changes) {
        for (const int edge : changes) {
            if (!cover_.has(edge)) {
                strands_.cut(graph_.ends(edge));
            }
        }
        for (const int edge : changes) {
            if (cover_.has(edge)) {
                strands_.link(graph_.ends(edge));
            }
        }
    }

    const CycleProblem& problem_;
    const Graph& graph_;
    LooseEnds& ends_;
    Alternator& alternator_;
    Cover& cover_;
    Random& random_;
    CycleRecord& record_;
    SearchContext& context_;
    Strands strands_;
    int penalty_ = 1;
    int gamblesLeft_ = 3;
};

} // namespace

void weave(const CycleProblem& problem, Alternator& alternator, Random& random, std::int64_t effort,
           CycleRecord& record, SearchContext& context) {
    Cover& cover = alternator.cover();
    LooseEnds ends(alternator, context);
    for (int node = 0; node < problem.graph.size(); ++node) {
        ends.note(node);
    }
    if (!ends.tieAll(Alternator::anyDistance, 0)) {
        return;
    }
    joinAtSquares(cover, context);
    const Cycles cycles(cover, context);
    cycles.offerBest(problem, record);
    if (!record.isSettled()) {
        Weaver(problem, ends, alternator, random, cycles, record, context).run(effort);
    }
}

} // namespace caracole::tour
