#pragma once

#include "solver/search/context.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

namespace caracole::capture {

/// The lightest choice of links that gives each stop as many as it wants, where a link may also be
/// chosen by half. A route is such a choice, so the weight is a bound. It is kept up as the stops
/// want fewer, and every change can be taken back.
class Matching {
public:
    using Weight = std::int64_t;

    struct Link {
        int from;
        int to;
        Weight weight;
    };
    /// A link as one of its stops sees it, and that stop's half of it.
    struct Arc {
        int to;
        /// The other half.
        int twin;
        Weight weight;
        std::int64_t isChosen = 0;
    };

    /// `wants` is by stop. Call `mend` first.
    Matching(std::span<const Link> links, std::span<const int> wants, SearchContext& context);
    /// Its record of changes points into itself.
    Matching(const Matching&) = delete;
    Matching& operator=(const Matching&) = delete;

    /// The stop wants one link less, and with none it is gone. Call `mend` after such changes.
    void lower(int stop);
    /// Chooses anew. Returns false, and may be left half done, if the weight must pass `limit`.
    bool mend(Weight limit);

    std::size_t mark() const { return changes_.size(); }
    /// The mark must be from a time when it was mended.
    void undoTo(std::size_t mark);

    bool isGone(int stop) const { return wants_[stop] == 0; }
    std::span<const Arc> arcs(int stop) const {
        return {arcs_.data() + firstArc_[stop], arcs_.data() + firstArc_[stop + 1]};
    }
    /// Of both halves of every link, so twice that of a route.
    Weight weight() const { return weight_; }
    /// The least that the weight rises if this link must be chosen whole.
    Weight surcharge(int from, const Arc& arc) const {
        return std::max<Weight>(0, reducedWeight(from, arc.to, arc.weight)) +
               std::max<Weight>(0, reducedWeight(arc.to, from, arc.weight));
    }

private:
    static int giver(int stop) { return 2 * stop; }
    static int taker(int stop) { return 2 * stop + 1; }
    Weight reducedWeight(int from, int to, Weight weight) const {
        return weight + potentials_[giver(from)] - potentials_[taker(to)];
    }

    struct Visit {
        std::int64_t search = 0;
        Weight distance = 0;
        /// The half that the path to here would flip last.
        int arc = 0;
        int previous = 0;
    };

    void add(std::int64_t& value, std::int64_t amount);
    void flip(Arc& arc);
    Weight dualWeight() const;
    int findShortage(int source, Weight farthest);
    bool settleNearest();
    int relaxFrom(int node, Weight farthest);
    void send(int source, int shortage);

    SearchContext* context_;
    std::vector<int> firstArc_;
    std::pmr::vector<Arc> arcs_;
    std::vector<std::int64_t> wants_;
    /// By node. A giver has a surplus while it has too few halves, and a taker while too many.
    std::vector<std::int64_t> surpluses_;
    std::vector<Weight> potentials_;
    Weight weight_ = 0;
    /// Each value that has changed, and what it was.
    std::pmr::vector<std::pair<std::int64_t*, std::int64_t>> changes_;

    std::int64_t searches_ = 0;
    std::vector<Visit> visits_;
    /// The nodes whose distance is final, and a heap of those further off.
    std::vector<int> settled_;
    std::vector<std::pair<Weight, int>> further_;
};

} // namespace caracole::capture
