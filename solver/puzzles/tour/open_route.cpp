// An open route passes through a chain of blocks. Seen in the tree of blocks, it either turns at
// a node and runs down from there in up to two directions, or it crosses one block and runs down
// from both ends of that stretch. From a fixed first square, the root, it only runs down.
//
// So each round works from the leaves up. It finds the longest tail below every node, which a
// block's own search then counts as a bonus for ending there. Where a tail is not yet proved
// longest, the most that it might still gain is added to the bounds above it.

#include "solver/puzzles/tour/search.h"

#include "solver/puzzles/tour/leg.h"
#include "solver/puzzles/tour/reasons.h"

#include <map>

namespace caracole::tour {
namespace {

/// The squares that a route can add below a node, by going down into one block.
struct Tail {
    int block = none;
    int length = 0;
};

/// The two best ways down from a node, the better first.
struct Fork {
    std::array<Tail, 2> tails{};
    std::array<Bounds, 2> bounds{};

    void add(Tail tail, Bounds bound) {
        if (tail.length > tails[0].length) {
            std::swap(tail, tails[0]);
        }
        if (tail.length > tails[1].length) {
            tails[1] = tail;
        }
        bounds = {longerOf(bounds[0], bound), longerOf(bounds[1], shorterOf(bounds[0], bound))};
    }
};

class OpenSearch {
public:
    OpenSearch(const Partition& partition, SearchContext& context)
        : partition_(partition), terrain_(partition.terrain()), blocks_(partition.blocks()),
          context_(context), forkOf_(terrain_.graph().size(), 0, context.memory()),
          forks_(1, context.memory()), legs_(context.memory()) {
        for (int block = 0; block < blocks_.count(); ++block) {
            context.poll();
            if (forkOf_[blocks_.top(block)] == 0) {
                forkOf_[blocks_.top(block)] = static_cast<int>(forks_.size());
                forks_.emplace_back();
            }
        }
    }

    void run() {
        for (round_ = 0; !context_.isSettled(); ++round_) {
            std::ranges::fill(forks_, Fork{});
            Bounds bounds;
            for (const Part& part : partition_.parts()) {
                if (context_.wouldImprove(part.size)) {
                    bounds = longerOf(bounds, shorterOf(searchPart(part), Bounds(part.size)));
                }
            }
            const int mainBlock = partition_.parts().front().largestBlock;
            const auto shape = hasFreeStart() ? Leg::Shape::Anywhere : Leg::Shape::FromTop;
            const auto main = legs_.find({mainBlock, shape});
            const auto crowded =
                main == legs_.end() ? std::span<const int>() : main->second.crowded();
            proveBounds(bounds, mainBlock, crowded, partition_, context_);
        }
    }

private:
    bool hasFreeStart() const { return terrain_.first() == none; }
    bool isBridge(int block) const { return blocks_.size(block) == 2; }
    const Fork& forkAt(int node) const { return forks_[forkOf_[node]]; }
    Tail tailAt(int node) const { return forkAt(node).tails[0]; }

    Bounds searchPart(const Part& part) {
        // The largest block is only searched from end to end: the root's tail makes up the rest.
        const int trunk = hasFreeStart() && !isBridge(part.largestBlock) ? part.largestBlock : none;
        for (int block = part.firstBlock; block < part.endBlock; ++block) {
            context_.poll();
            if (block != trunk) {
                searchDown(block);
            }
        }
        if (!hasFreeStart()) {
            offerTurnAt(part.root);
            return forkAt(part.root).bounds[0] + 1;
        }
        Bounds bounds = trunk == none ? Bounds() : searchAcross(trunk, true);
        int bestTurn = part.root;
        for (int block = part.endBlock - 1; block >= part.firstBlock; --block) {
            context_.poll();
            const int top = blocks_.top(block);
            bounds = longerOf(bounds, forkAt(top).bounds[0] + forkAt(top).bounds[1] + 1);
            bestTurn = turnLength(top) > turnLength(bestTurn) ? top : bestTurn;
            if (block != trunk && !isBridge(block)) {
                bounds = longerOf(bounds, searchAcross(block, false));
            }
        }
        offerTurnAt(bestTurn);
        return bounds;
    }

    void searchDown(int block) {
        Fork& fork = forks_[forkOf_[blocks_.top(block)]];
        if (isBridge(block)) {
            const Fork& below = forkAt(blocks_.members(block).front());
            fork.add({block, below.tails[0].length + 1}, below.bounds[0] + 1);
            return;
        }
        Leg& leg = legFor(block, Leg::Shape::FromTop, false);
        leg.improve(round_, 0, [&] { offerEarly(block, leg); });
        fork.add({block, leg.length() - 1}, leg.bounds() + doubtBelow(block, false) - 1);
    }

    Bounds searchAcross(int block, bool withTop) {
        const Bounds tail =
            mostOverForks(block, withTop, [](const Fork& fork) { return fork.bounds[0]; });
        const Bounds rough = tail + tail + blocks_.size(block);
        if (!context_.wouldImprove(rough.by(Argument::DeadEnds))) {
            return rough;
        }
        Leg& leg = legFor(block, Leg::Shape::Anywhere, withTop);
        const auto offer = [&] { offerAcross(block, leg, withTop); };
        offer(); // its tails may have grown
        leg.improve(round_, context_.best().value_or(0), offer);
        const Bounds doubt = doubtBelow(block, withTop);
        return shorterOf(rough, leg.bounds() + doubt + doubt);
    }

    Leg& legFor(int block, Leg::Shape shape, bool withTop) {
        Vector<int> tails(context_.memory());
        tails.reserve(blocks_.size(block));
        for (const int node : blocks_.members(block)) {
            tails.push_back(tailAt(node).length);
        }
        tails.push_back(withTop ? tailAt(blocks_.top(block)).length : 0);
        Leg& leg =
            legs_.try_emplace({block, shape}, shape, block, partition_, context_).first->second;
        leg.setTails(std::move(tails));
        return leg;
    }

    template <typename Measure> Bounds mostOverForks(int block, bool withTop, Measure measure) {
        context_.poll(blocks_.size(block));
        Bounds most = withTop ? measure(forkAt(blocks_.top(block))) : Bounds();
        for (const int node : blocks_.members(block)) {
            most = longerOf(most, measure(forkAt(node)));
        }
        return most;
    }

    /// The most by which any of a block's tails might still grow.
    Bounds doubtBelow(int block, bool withTop) {
        return mostOverForks(
            block, withTop, [](const Fork& fork) { return fork.bounds[0] - fork.tails[0].length; });
    }

    void append(Tail tail, Vector<int>& route) const {
        for (; tail.block != none; tail = tailAt(route.back())) {
            context_.poll();
            const std::span<const int> nodes =
                isBridge(tail.block)
                    ? blocks_.members(tail.block)
                    : legs_.at({tail.block, Leg::Shape::FromTop}).route().subspan(1);
            route.insert(route.end(), nodes.begin(), nodes.end());
        }
    }

    void offer(Tail before, std::span<const int> middle, Tail after) const {
        Vector<int> route(context_.memory());
        append(before, route);
        std::ranges::reverse(route);
        route.insert(route.end(), middle.begin(), middle.end());
        append(after, route);
        terrain_.offer(route);
    }

    int turnLength(int node) const {
        return forkAt(node).tails[0].length + 1 + forkAt(node).tails[1].length;
    }

    void offerTurnAt(int node) const {
        offer(hasFreeStart() ? forkAt(node).tails[1] : Tail(), {&node, 1}, tailAt(node));
    }

    void offerAcross(int block, const Leg& leg, bool withTop) const {
        const auto tailFrom = [&](int end) {
            return withTop || end != blocks_.top(block) ? tailAt(end) : Tail();
        };
        if (!leg.route().empty() && context_.wouldImprove(leg.length())) {
            offer(tailFrom(leg.route().front()), leg.route(), tailFrom(leg.route().back()));
        }
    }

    /// Shows a better way down before the round ends, if only single moves lead to its block.
    void offerEarly(int block, const Leg& leg) const {
        if (hasFreeStart() || block != partition_.parts().front().largestBlock ||
            leg.route().empty()) {
            return;
        }
        Vector<int> route(leg.route().rbegin(), leg.route().rend(), context_.memory());
        for (int above = blocks_.of(route.back()); above != none;
             above = blocks_.of(route.back())) {
            if (!isBridge(above)) {
                return;
            }
            route.push_back(blocks_.top(above));
        }
        std::ranges::reverse(route);
        offer({}, route, tailAt(route.back()));
    }

    const Partition& partition_;
    const Terrain& terrain_;
    const Blocks& blocks_;
    SearchContext& context_;
    int round_ = 0;
    /// The nodes with no block below them share the first fork, which stays empty.
    Vector<int> forkOf_;
    Vector<Fork> forks_;
    std::pmr::map<std::pair<int, Leg::Shape>, Leg> legs_;
};

} // namespace

void searchOpen(const Partition& partition, SearchContext& context) {
    OpenSearch(partition, context).run();
}

} // namespace caracole::tour
