#include "solver/engines/circuit/separation.h"

#include <algorithm>
#include <numeric>

namespace caracole::circuit {
namespace {

int edgeCountOf(const Support& support) {
    int count = 0;
    for (int node = 0; node < support.nodeCount(); ++node) {
        for (const Support::Arc& arc : support.arcs(node)) {
            count = std::max(count, arc.edge + 1);
        }
    }
    return count;
}

/// Sends flow from one node at a time to a growing set of sinks, along shortest paths.
class Flows {
public:
    Flows(const Support& support, SearchContext& context)
        : support_(&support), context_(&context), nodes_(support.nodeCount()),
          edges_(edgeCountOf(support)) {}

    bool isSink(int node) const { return nodes_[node].isSink; }

    /// A node with a whole edge's worth to the sinks joins them: no cut is thinner for having it.
    void addSink(int first) {
        nodes_[first].isSink = true;
        reached_.assign(1, first);
        for (std::size_t head = 0; head < reached_.size(); ++head) {
            for (const Support::Arc& arc : support_->arcs(reached_[head])) {
                Node& node = nodes_[arc.to];
                node.toSinks += arc.value;
                if (!node.isSink && node.toSinks > 1 - tolerance) {
                    node.isSink = true;
                    reached_.push_back(arc.to);
                }
            }
        }
    }

    /// If not, `reached` is the source's side of a least cut.
    bool canSend(int source, double amount) {
        edges_.clear();
        while (amount > leastViolation) {
            const int sink = findSink(source);
            if (sink < 0) {
                return false;
            }
            amount -= augment(source, sink);
        }
        return true;
    }

    const std::vector<int>& reached() const { return reached_; }

private:
    struct Node {
        bool isSink = false;
        double toSinks = 0;
        int lastSearch = 0;
        int previous = 0;
        const Support::Arc* arrival = nullptr;
    };

    int findSink(int source) {
        nodes_[source].lastSearch = ++searches_;
        reached_.assign(1, source);
        for (std::size_t head = 0; head < reached_.size(); ++head) {
            context_->poll();
            const int from = reached_[head];
            for (const Support::Arc& arc : support_->arcs(from)) {
                Node& node = nodes_[arc.to];
                if (node.lastSearch != searches_ && edges_.room(from, arc) > tolerance) {
                    node = {node.isSink, node.toSinks, searches_, from, &arc};
                    if (node.isSink) {
                        return arc.to;
                    }
                    reached_.push_back(arc.to);
                }
            }
        }
        return -1;
    }

    double augment(int source, int sink) {
        double amount = 1;
        for (int node = sink; node != source; node = nodes_[node].previous) {
            amount = std::min(amount, edges_.room(nodes_[node].previous, *nodes_[node].arrival));
        }
        for (int node = sink; node != source; node = nodes_[node].previous) {
            edges_.send(nodes_[node].previous, *nodes_[node].arrival, amount);
        }
        return amount;
    }

    const Support* support_;
    SearchContext* context_;
    std::vector<Node> nodes_;
    EdgeFlows edges_;
    std::vector<int> reached_;
    int searches_ = 0;
};

bool isFractional(const Support::Arc& arc) {
    return arc.value < 1 - tolerance;
}

/// Labels `first`, and every node that fractional edges join to it, with `first`.
std::vector<int> labelHandle(const Support& support, int first, std::vector<int>& labels) {
    std::vector<int> handle{first};
    labels[first] = first;
    for (std::size_t head = 0; head < handle.size(); ++head) {
        for (const Support::Arc& arc : support.arcs(handle[head])) {
            if (isFractional(arc) && labels[arc.to] != first) {
                labels[arc.to] = first;
                handle.push_back(arc.to);
            }
        }
    }
    return handle;
}

} // namespace

// A node that is well joined to the sinks becomes one: a thin cut around it and a node that is
// visited no more than it would have shown already. In random order the sinks are soon everywhere,
// and the flows stay short.
std::vector<std::vector<int>> findThinlyJoinedSets(const Support& support, Random& random,
                                                   SearchContext& context) {
    std::vector<int> order(support.nodeCount());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::ranges::stable_sort(order, std::greater(), [&](int node) { return support.visits(node); });

    std::vector<std::vector<int>> sets;
    std::vector<bool> isInSet(support.nodeCount());
    Flows flows(support, context);
    flows.addSink(order.front());
    for (const int node : std::span(order).subspan(1)) {
        if (isInSet[node] || flows.isSink(node)) {
            continue;
        }
        if (flows.canSend(node, 2 * support.visits(node))) {
            flows.addSink(node);
            continue;
        }
        sets.push_back(flows.reached());
        for (const int member : sets.back()) {
            isInSet[member] = true;
        }
    }
    return sets;
}

std::vector<Blossom> findBlossoms(const Support& support) {
    std::vector<Blossom> blossoms;
    std::vector<int> labels(support.nodeCount(), -1);
    for (int first = 0; first < support.nodeCount(); ++first) {
        if (labels[first] >= 0 || std::ranges::none_of(support.arcs(first), isFractional)) {
            continue;
        }
        Blossom blossom{labelHandle(support, first, labels), {}};
        for (const int node : blossom.handle) {
            for (const Support::Arc& arc : support.arcs(node)) {
                if (labels[arc.to] != first) {
                    blossom.teeth.push_back(arc.edge);
                }
            }
        }
        if (blossom.teeth.size() % 2 != 0) {
            blossoms.push_back(std::move(blossom));
        }
    }
    return blossoms;
}

} // namespace caracole::circuit
