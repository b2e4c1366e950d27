#include "solver/engines/circuit/least_cut.h"

#include "solver/engines/circuit/support.h"
#include "solver/search/context.h"

#include <algorithm>
#include <cstddef>
#include <span>

namespace caracole::circuit {

LeastCut::LeastCut(const Support& support, int edgeCount, SearchContext& context)
    : support_(&support), context_(&context), edges_(edgeCount), arrivals_(support.nodeCount()) {}

double LeastCut::shortfall(std::span<Role> roles, double amount) {
    constexpr double leastShortfall = 0.05;
    context_->poll(2 + std::ssize(roles) / 32);
    edges_.clear();
    sources_.clear();
    for (int node = 0; node < std::ssize(roles); ++node) {
        if (roles[node] == Role::Source) {
            sources_.push_back(node);
        }
    }
    while (amount > leastShortfall) {
        const int sink = findSink(roles);
        context_->poll(2 + std::ssize(reached_) / 2);
        if (sink == none) {
            for (const int node : reached_) {
                roles[node] = Role::Source;
            }
            return amount;
        }
        amount -= augment(sink);
    }
    return 0;
}

int LeastCut::findSink(std::span<const Role> roles) {
    for (const int node : reached_) {
        arrivals_[node] = {};
    }
    reached_ = sources_;
    for (const int source : sources_) {
        arrivals_[source].previous = source;
    }
    for (std::size_t head = 0; head < reached_.size(); ++head) {
        const int from = reached_[head];
        for (const Support::Arc& arc : support_->arcs(from)) {
            if (arrivals_[arc.to].previous == none && roles[arc.to] != Role::Barred &&
                edges_.room(from, arc) > tolerance) {
                arrivals_[arc.to] = {from, &arc};
                reached_.push_back(arc.to);
                if (roles[arc.to] == Role::Sink) {
                    return arc.to;
                }
            }
        }
    }
    return none;
}

double LeastCut::augment(int sink) {
    double amount = 2;
    for (int node = sink; arrivals_[node].previous != node; node = arrivals_[node].previous) {
        amount = std::min(amount, edges_.room(arrivals_[node].previous, *arrivals_[node].arc));
    }
    for (int node = sink; arrivals_[node].previous != node; node = arrivals_[node].previous) {
        edges_.send(arrivals_[node].previous, *arrivals_[node].arc, amount);
    }
    return amount;
}

} // namespace caracole::circuit
