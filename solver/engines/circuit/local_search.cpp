// The nodes of an exchange have Lin and Kernighan's names: t1-t2, t3-t4 and t5-t6 go out, and
// t2-t3, t4-t5 and t6-t1 come in. Every improving exchange has an order in which each partial gain
// is positive, so the sorted neighbours are tried only while it is.

#include "solver/engines/circuit/local_search.h"

#include <algorithm>
#include <array>
#include <limits>

namespace caracole::circuit {

LocalSearch::LocalSearch(const CostMatrix& costs, std::optional<Edge> tie, SearchContext& context)
    : costs_(&costs), tie_(tie.value_or(Edge{-1, -1})), context_(&context),
      neighbourCount_(std::min<int>(7, costs.size() - 1)), isAwake_(costs.size()) {
    findNeighbours();
}

// Ties go to the nodes that follow in numbering, so that no node is everybody's neighbour.
void LocalSearch::findNeighbours() {
    const int size = costs_->size();
    std::vector<Neighbour> nearest;
    for (int node = 0; node < size; ++node) {
        context_->poll(1 + size / 16);
        nearest.assign(neighbourCount_, {node, std::numeric_limits<int>::max()});
        for (int offset = 1; offset < size; ++offset) {
            const int other = node + offset - (node + offset < size ? 0 : size);
            if (const int cost = (*costs_)(node, other); cost < nearest.back().cost) {
                nearest.pop_back();
                nearest.insert(std::ranges::upper_bound(nearest, cost, {}, &Neighbour::cost),
                               {other, cost});
            }
        }
        neighbours_.insert(neighbours_.end(), nearest.begin(), nearest.end());
    }
}

std::vector<Edge> LocalSearch::nearEdges() const {
    std::vector<Edge> edges;
    for (int node = 0; node < costs_->size(); ++node) {
        for (const auto [other, cost] : neighbours(node)) {
            if (node < other ||
                std::ranges::count(neighbours(other), node, &Neighbour::node) == 0) {
                edges.push_back({node, other, cost});
            }
        }
    }
    return edges;
}

void LocalSearch::start(std::span<const int> cycle, std::span<const int> weakNodes) {
    ring_ = Ring(cycle);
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
    const int stepsApart = 3;
    std::array<int, 4> ends{};
    for (int& end : ends) {
        end = node;
        for (int step = 0; step < stepsApart; ++step) {
            node = random.pick(neighbours(node)).node;
        }
    }
    context_->poll(4 + ring_.size() / 16);
    std::ranges::sort(ends, {}, [&](int end) { return ring_.place(end); });
    if (std::ranges::adjacent_find(ends) != ends.end() ||
        std::ranges::any_of(ends, [&](int end) { return isTie(end, ring_.next(end)); })) {
        return;
    }
    beforeKick_ = ring_;
    const std::int64_t costBefore = cost_;

    // a [a2 … b] [b2 … c] [c2 … d] d2 becomes a [c2 … d] [b2 … c] [a2 … b] d2.
    const auto [a, b, c, d] = ends;
    const int a2 = ring_.next(a);
    const int b2 = ring_.next(b);
    const int c2 = ring_.next(c);
    const int d2 = ring_.next(d);
    ring_.reverse(a, a2, d);
    ring_.reverse(a, d, c2);
    ring_.reverse(d, c, b2);
    ring_.reverse(c, b, a2);
    const CostMatrix& cost = *costs_;
    accept(cost(a, a2) + cost(b, b2) + cost(c, c2) + cost(d, d2) - cost(a, c2) - cost(d, b2) -
               cost(c, a2) - cost(b, d2),
           {a, a2, b, b2, c, c2, d, d2});
    descend();
    if (cost_ > costBefore) {
        std::swap(ring_, beforeKick_);
        cost_ = costBefore;
    }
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
        context_->poll(6);
        if (!improveAt(node, 1)) {
            improveAt(node, -1);
        }
    }
}

bool LocalSearch::improveAt(int t1, int direction) {
    const int t2 = ring_.next(t1, direction);
    const int saved = saving(t1, t2);
    for (const auto [t3, cost] : neighbours(t2)) {
        if (cost >= saved) {
            break;
        }
        if (t3 == ring_.next(t2, direction)) {
            continue;
        }
        const int back = ring_.next(t3, -direction);
        const int ahead = ring_.next(t3, direction);
        if (closePath({t1, t2, t3, back, direction, saved - cost + saving(t3, back)}) ||
            closeSplit({t1, t2, t3, ahead, direction, saved - cost + saving(t3, ahead)})) {
            return true;
        }
    }
    return false;
}

// With t4 before t3, what is left is one path from t4 to t1.
bool LocalSearch::closePath(const Opening& opening) {
    const auto [t1, t2, t3, t4, direction, gain] = opening;
    if (const int total = gain - (*costs_)(t1, t4); total > 0) {
        ring_.reverse(t1, t2, t4);
        return accept(total, {t1, t2, t3, t4});
    }
    for (const auto [t5, cost] : neighbours(t4)) {
        if (cost >= gain) {
            break;
        }
        const int t6 =
            ring_.next(t5, ring_.isBetween(t2, t5, t4, direction) ? direction : -direction);
        if (t5 == t3 || t5 == t1 || t6 == t4) {
            continue;
        }
        if (const int total = gain - cost + saving(t5, t6) - (*costs_)(t1, t6); total > 0) {
            ring_.reverse(t1, t2, t4);
            ring_.reverse(t1, t4, t6);
            return accept(total, {t1, t2, t3, t4, t5, t6});
        }
    }
    return false;
}

// With t4 after t3, the nodes from t2 to t3 have become a cycle of their own, which t5 must open.
bool LocalSearch::closeSplit(const Opening& opening) {
    const auto [t1, t2, t3, t4, direction, gain] = opening;
    for (const auto [t5, cost] : neighbours(t4)) {
        if (cost >= gain) {
            break;
        }
        if (t5 == t3 || !ring_.isBetween(t2, t5, t3, direction)) {
            continue;
        }
        const auto totalWith = [&, t1 = t1, t5 = t5, open = gain - cost](int t6) {
            return open + saving(t5, t6) - (*costs_)(t1, t6);
        };
        if (const int t6 = ring_.next(t5, direction); totalWith(t6) > 0) {
            ring_.reverse(t1, t2, t3);
            ring_.reverse(t1, t3, t6);
            ring_.reverse(t3, t5, t2);
            return accept(totalWith(t6), {t1, t2, t3, t4, t5, t6});
        }
        if (const int t6 = ring_.next(t5, -direction); t5 != t2 && totalWith(t6) > 0) {
            ring_.reverse(t1, t2, t6);
            ring_.reverse(t2, t5, t3);
            return accept(totalWith(t6), {t1, t2, t3, t4, t5, t6});
        }
    }
    return false;
}

bool LocalSearch::accept(int gain, std::initializer_list<int> touched) {
    context_->poll(2 + ring_.size() / 64);
    cost_ -= gain;
    for (const int node : touched) {
        wake(node);
    }
    return true;
}

void LocalSearch::wake(int node) {
    if (isAwake_[node] == 0) {
        isAwake_[node] = 1;
        awake_.push_back(node);
    }
}

} // namespace caracole::circuit
