// The rook turns on every square, so a strand from the left goes down and one from above goes
// right. Neither changes the frontier, and most partial loops pass a square untouched. A corner
// that opens gives a frontier that nothing else can give. Only two strands that meet and a corner
// that is declined can end up alike, so only those go through the hash table.
#include "solver/puzzles/loop/layer.h"

#include <algorithm>
#include <bit>

namespace caracole::loop {
namespace {

constexpr int vacantSlot = -1;

} // namespace

Layer::Layer(const Partial& start, SearchContext& context)
    : partials_(context), corners_(context), meetings_(context), slots_(context) {
    partials_.makeRoom(1);
    partials_.push(start);
}

std::optional<Partial> Layer::pass(const Passage& passage) {
    corners_.clear(size());
    meetings_.clear(size());
    int kept = 0;
    int corners = 0;
    int meetings = 0;
    // Which case applies is as good as random, so the cases are sorted out without branches.
    forEach([&, passage](const Partial& partial) {
        const unsigned fromLeft = partial.frontier.ends >> passage.position & 1;
        const unsigned fromAbove = partial.frontier.ends >> passage.position >> 1 & 1;
        const unsigned isFree = 1 ^ (fromLeft | fromAbove);
        const unsigned mayOpen =
            isFree & ~(partial.frontier.parityBelow(passage.position) ^ passage.openingParity);
        const int loss = partial.loss + isFree * passage.worth;
        const Partial copy = partial;
        corners_[corners] = copy;
        corners += mayOpen;
        meetings_[meetings] = copy;
        meetings += fromLeft & fromAbove;
        partials_[kept] = copy;
        partials_[kept].loss = loss;
        kept += (fromLeft & ~fromAbove & unsigned{passage.isOpenDown}) |
                (fromAbove & ~fromLeft & unsigned{passage.isOpenRight}) |
                (isFree & ~mayOpen & unsigned{loss <= passage.mostLoss});
    });
    partials_.setSize(kept);
    corners_.setSize(corners);
    meetings_.setSize(meetings);
    partials_.makeRoom(2 * corners + meetings);
    beginMerging(corners + meetings);
    const auto declineAndOpen = [&, passage](Partial partial) {
        if (partial.loss + passage.worth <= passage.mostLoss) {
            merge({partial.frontier, partial.loss + passage.worth, partial.history});
        }
        if (passage.isOpenDown && passage.isOpenRight) {
            partial.frontier.open(passage.position);
            partials_.push(partial);
        }
    };
    corners_.forEach(declineAndOpen, quartersPerPartial);
    return joinMeetings(passage.position, passage.position + 1);
}

std::optional<Partial> Layer::joinAll(int lower, int upper) {
    partials_.swap(meetings_);
    partials_.clear(meetings_.size());
    beginMerging(meetings_.size());
    return joinMeetings(lower, upper);
}

// A strand that closes while another is open would make a second loop, and is dropped.
std::optional<Partial> Layer::joinMeetings(int lower, int upper) {
    std::optional<Partial> closed;
    const auto join = [&](Partial partial) {
        if (!partial.frontier.arePartners(lower, upper)) {
            partial.frontier.join(lower, upper);
            merge(partial);
        } else if (partial.frontier.ends == (Frontier::bit(lower) | Frontier::bit(upper))) {
            closed = partial;
        }
    };
    meetings_.forEach(join, quartersPerPartial);
    return closed;
}

void Layer::beginMerging(int count) {
    slotBits_ = std::bit_width(3U * count + 1);
    slots_.assign(1 << slotBits_, vacantSlot);
}

inline void Layer::merge(const Partial& partial) {
    int slot = static_cast<int>(partial.frontier.hash() >> (64 - slotBits_));
    for (; slots_[slot] != vacantSlot; slot = (slot + 1) & (slots_.size() - 1)) {
        if (Partial& known = partials_[slots_[slot]]; known.frontier == partial.frontier) {
            known.history = partial.loss < known.loss ? partial.history : known.history;
            known.loss = std::min(known.loss, partial.loss);
            return;
        }
    }
    slots_[slot] = size();
    partials_.push(partial);
}

} // namespace caracole::loop
