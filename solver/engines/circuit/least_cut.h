#pragma once

#include "solver/engines/circuit/support.h"
#include "solver/search/context.h"

#include <span>
#include <vector>

namespace caracole::circuit {

/// Finds the thinnest border between two sets of nodes in a solution of the linear program.
class LeastCut {
public:
    enum class Role : char { Other, Source, Sink, Barred };

    LeastCut(const Support& support, int edgeCount, SearchContext& context);

    /// By how much the flow from the sources to the sinks falls short of `amount`, if it may not
    /// pass barred nodes, or 0 if that is too little for a cut. If it is not 0, all nodes on the
    /// near side of the border have become sources. `roles` is by node.
    double shortfall(std::span<Role> roles, double amount);

private:
    static constexpr int none = -1;

    struct Arrival {
        /// A source's is itself.
        int previous = none;
        const Support::Arc* arc = nullptr;
    };

    int findSink(std::span<const Role> roles);
    double augment(int sink);

    const Support* support_;
    SearchContext* context_;
    EdgeFlows edges_;
    std::vector<Arrival> arrivals_;
    std::vector<int> sources_;
    std::vector<int> reached_;
};

} // namespace caracole::circuit
