// The nodes of an exchange have Lin and Kernighan's names: t1-t2, t3-t4 and t5-t6 go out, and
// t2-t3, t4-t5 and t6-t1 come in. Every improving exchange has an order in which each partial gain
// is positive, so the sorted neighbours are tried only while it is. Where no exchange improves the
// cycle, the one with the most gain is made on trial, and the next begins by taking out its t6-t1.

#include "solver/engines/circuit/local_search.h"

#include <algorithm>
#include <array>
#include <limits>

namespace caracole::circuit {

LocalSearch::LocalSearch(const CostMatrix& costs, std::optional<Edge> tie, SearchContext& context)
    : costs_(&costs), tie_(tie.value_or(Edge{-1, -1})), context_(&context),
      neighbourCount_(std::min(mostNeighbours, costs.size() - 1)),
      neighbours_(costs.size() * neighbourCount_), isAwake_(costs.size()) {
    for (int node = 0; node < costs.size(); ++node) {
        findNeighbours(node);
    }
}

// Ties go to the nodes that follow in numbering, so that no node is everybody's neighbour.
void LocalSearch::findNeighbours(int node) {
    const int size = costs_->size();
    context_->poll(4 + size / 16);
    const auto nearest = std::span(neighbours_).subspan(node * neighbourCount_, neighbourCount_);
    std::ranges::fill(nearest, Neighbour{node, std::numeric_limits<int>::max()});
    for (int offset = 1; offset < size; ++offset) {
        const int other = node + offset - (node + offset < size ? 0 : size);
        if (const int cost = (*costs_)(node, other); cost < nearest.back().cost) {
            const auto place = std::ranges::upper_bound(nearest, cost, {}, &Neighbour::cost);
            std::shift_right(place, nearest.end(), 1);
            *place = {other, cost};
        }
    }
}

std::vector<Edge> LocalSearch::nearEdges(int perNode) const {
    std::vector<Edge> edges;
    for (int node = 0; node < costs_->size(); ++node) {
        for (const auto [other, cost] :
             neighbours(node).first(std::min(perNode, neighbourCount_))) {
            edges.push_back({node, other, cost});
        }
    }
    return edges;
}

void LocalSearch::start(std::span<const int> cycle, std::span<const int> weakNodes) {
    ring_ = Ring(cycle);
    reversals_.clear();
    cost_ = 0;
    for (const int node : cycle) {
        cost_ += (*costs_)(node, ring_.next(node));
    }
    for (const int node : weakNodes) {
        wake(node);
    }
    descend();
}

void LocalSearch::kickNear(int node, Random& random) {
    constexpr int stepsApart = 8;
    std::array<int, 4> ends{};
    for (int& end : ends) {
        end = node;
        for (int step = 0; step < stepsApart; ++step) {
            node = random.pick(neighbours(node)).node;
        }
    }
    context_->poll(4);
    std::ranges::sort(ends, {}, [&](int end) { return ring_.place(end); });
    if (std::ranges::adjacent_find(ends) != ends.end() ||
        std::ranges::any_of(ends, [&](int end) { return isTie(end, ring_.next(end)); })) {
        return;
    }
    reversals_.clear();
    const std::int64_t costBefore = cost_;

    // a [a2 … b] [b2 … c] [c2 … d] d2 becomes a [c2 … d] [b2 … c] [a2 … b] d2.
    const auto [a, b, c, d] = ends;
    const int a2 = ring_.next(a);
    const int b2 = ring_.next(b);
    const int c2 = ring_.next(c);
    const int d2 = ring_.next(d);
    reverse(a, a2, d);
    reverse(a, d, c2);
    reverse(d, c, b2);
    reverse(c, b, a2);
    const CostMatrix& cost = *costs_;
    cost_ += cost(a, c2) + cost(d, b2) + cost(c, a2) + cost(b, d2);
    cost_ -= cost(a, a2) + cost(b, b2) + cost(c, c2) + cost(d, d2);
    for (const int touched : {a, a2, b, b2, c, c2, d, d2}) {
        wake(touched);
    }
    descend();
    if (cost_ > costBefore) {
        undoTo(0);
        cost_ = costBefore;
    }
}

std::vector<int> LocalSearch::dearPlaces() const {
    std::vector<int> places;
    for (const int node : ring_.nodes()) {
        const int next = ring_.next(node);
        if ((*costs_)(node, next) > std::max(neighbours(node)[0].cost, neighbours(next)[0].cost)) {
            places.push_back(node);
        }
    }
    return places;
}

int LocalSearch::saving(int one, int other) const {
    constexpr int ruinous = std::numeric_limits<int>::min() / 4;
    return isTie(one, other) ? ruinous : (*costs_)(one, other);
}

void LocalSearch::descend() {
    while (!awake_.empty()) {
        const int node = awake_.back();
        awake_.pop_back();
        isAwake_[node] = 0;
        if (!improve(node, ring_.next(node, 1))) {
            improve(node, ring_.next(node, -1));
        }
    }
}

bool LocalSearch::improve(int t1, int t2) {
    constexpr std::size_t longestChain = 30;
    const std::size_t reversalCount = reversals_.size();
    chain_.clear();
    bool improves = findExchange(t1, t2, saving(t1, t2));
    while (!improves && chosen_.gain > 0 && chain_.size() + 1 < longestChain) {
        apply(chosen_);
        improves = findExchange(t1, chosen_.t6, chosen_.gain);
    }
    if (!improves) {
        undoTo(reversalCount);
        return false;
    }
    apply(chosen_);
    cost_ -= chosen_.gain - (*costs_)(t1, chosen_.t6);
    for (const Exchange& made : chain_) {
        for (const int node : {made.t2, made.t3, made.t4, made.t5, made.t6, made.t1}) {
            wake(node);
        }
    }
    return true;
}

bool LocalSearch::findExchange(int t1, int t2, int gain) {
    context_->poll(2);
    chosen_.gain = 0;
    const int direction = ring_.next(t1) == t2 ? 1 : -1;
    for (const auto [t3, cost] : neighbours(t2)) {
        if (cost >= gain) {
            break;
        }
        if (t3 == t1 || t3 == ring_.next(t2, direction)) {
            continue;
        }
        context_->poll(2);
        const auto opening = [&, t3 = t3, rest = gain - cost](int t4) {
            return Exchange{.t1 = t1, .t2 = t2, .t3 = t3, .t4 = t4, .gain = rest + saving(t3, t4)};
        };
        if (closePath(opening(ring_.next(t3, -direction)), direction) ||
            closeSplit(opening(ring_.next(t3, direction)), direction)) {
            return true;
        }
    }
    return false;
}

// With t4 before t3, what is left is one path from t4 to t1.
bool LocalSearch::closePath(Exchange exchange, int direction) {
    const int t4 = exchange.t4;
    if (exchange.gain > (*costs_)(exchange.t1, t4)) {
        exchange.t5 = exchange.t6 = t4;
        chosen_ = exchange;
        return true;
    }
    for (const auto [t5, cost] : neighbours(t4)) {
        if (cost >= exchange.gain) {
            break;
        }
        const bool isReversed = ring_.isBetween(exchange.t2, t5, t4, direction);
        const int t6 = ring_.next(t5, isReversed ? direction : -direction);
        if (t5 != exchange.t3 && t5 != exchange.t1 && t6 != t4 &&
            consider(exchange, Exchange::Kind::ReverseTwice, t5, t6, cost)) {
            return true;
        }
    }
    return false;
}

// With t4 after t3, the nodes from t2 to t3 have become a cycle of their own, which t5 must open.
bool LocalSearch::closeSplit(Exchange exchange, int direction) {
    for (const auto [t5, cost] : neighbours(exchange.t4)) {
        if (cost >= exchange.gain) {
            break;
        }
        if (t5 == exchange.t3 || !ring_.isBetween(exchange.t2, t5, exchange.t3, direction)) {
            continue;
        }
        if (consider(exchange, Exchange::Kind::SwapPieces, t5, ring_.next(t5, direction), cost) ||
            (t5 != exchange.t2 && consider(exchange, Exchange::Kind::ReversePieces, t5,
                                           ring_.next(t5, -direction), cost))) {
            return true;
        }
    }
    return false;
}

/// Completes an exchange whose edge t4-t5 has this cost. Returns whether it improves the cycle.
inline bool LocalSearch::consider(Exchange exchange, Exchange::Kind kind, int t5, int t6,
                                  int cost) {
    const int gain = exchange.gain - cost + saving(t5, t6);
    const bool improves = gain > (*costs_)(exchange.t1, t6);
    const auto isUndone = [&](const Exchange& made) {
        const auto wasAdded = [&](int one, int other) {
            return std::minmax(one, other) == std::minmax(made.t2, made.t3) ||
                   std::minmax(one, other) == std::minmax(made.t4, made.t5);
        };
        return wasAdded(exchange.t3, exchange.t4) || wasAdded(t5, t6);
    };
    if (improves || (gain > chosen_.gain && std::ranges::none_of(chain_, isUndone))) {
        chosen_ = {kind, exchange.t1, exchange.t2, exchange.t3, exchange.t4, t5, t6, gain};
    }
    return improves;
}

void LocalSearch::apply(const Exchange& exchange) {
    const auto [kind, t1, t2, t3, t4, t5, t6, gain] = exchange;
    switch (kind) {
    case Exchange::Kind::Reverse:
        reverse(t1, t2, t4);
        break;
    case Exchange::Kind::ReverseTwice:
        reverse(t1, t2, t4);
        reverse(t1, t4, t6);
        break;
    case Exchange::Kind::SwapPieces:
        reverse(t1, t2, t3);
        reverse(t1, t3, t6);
        reverse(t3, t5, t2);
        break;
    case Exchange::Kind::ReversePieces:
        reverse(t1, t2, t6);
        reverse(t2, t5, t3);
        break;
    }
    chain_.push_back(exchange);
}

void LocalSearch::reverse(int before, int first, int last) {
    context_->poll(1 + ring_.size() / 256);
    ring_.reverse(before, first, last);
    reversals_.push_back({before, first, last});
}

void LocalSearch::undoTo(std::size_t reversalCount) {
    for (; reversals_.size() > reversalCount; reversals_.pop_back()) {
        const auto [before, first, last] = reversals_.back();
        ring_.reverse(before, last, first);
    }
}

void LocalSearch::wake(int node) {
    if (isAwake_[node] == 0) {
        isAwake_[node] = 1;
        awake_.push_back(node);
    }
}

} // namespace caracole::circuit
