// The rook turns on every square, so a strand from the left goes down and one from above goes
// right. Neither changes the frontier, and most partial loops pass a square untouched. A corner
// that opens gives a frontier that nothing else can give. Only two strands that meet and a corner
// that is declined can end up alike, so only those go through the hash table.
#include "solver/puzzles/loop/layer.h"

#include <bit>
#include <utility>

namespace caracole::loop {
namespace {

constexpr int vacantSlot = -1;

} // namespace

Layer::Layer(const Partial& start, SearchContext& context)
    : context_(context), partials_(1, start, context.memory()), corners_(context.memory()),
      meetings_(context.memory()), slots_(context.memory()) {}

std::optional<Partial> Layer::pass(const Passage& passage) {
    makeRoom(corners_, 0, size_);
    makeRoom(meetings_, 0, size_);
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
    size_ = kept;
    makeRoom(partials_, size_, size_ + 2 * corners + meetings);
    beginMerging(corners + meetings);
    forEachOf(corners_, corners, [&, passage](Partial partial) {
        if (partial.loss + passage.worth <= passage.mostLoss) {
            merge({partial.frontier, partial.loss + passage.worth, partial.history});
        }
        if (passage.isOpenDown && passage.isOpenRight) {
            partial.frontier.open(passage.position);
            partials_[size_++] = partial;
        }
    });
    return joinMeetings(meetings, passage.position, passage.position + 1);
}

std::optional<Partial> Layer::joinAll(int lower, int upper) {
    partials_.swap(meetings_);
    const int meetings = std::exchange(size_, 0);
    makeRoom(partials_, 0, meetings);
    beginMerging(meetings);
    return joinMeetings(meetings, lower, upper);
}

// A strand that closes while another is open would make a second loop, and is dropped.
std::optional<Partial> Layer::joinMeetings(int count, int lower, int upper) {
    std::optional<Partial> closed;
    forEachOf(meetings_, count, [&](Partial partial) {
        if (!partial.frontier.arePartners(lower, upper)) {
            partial.frontier.join(lower, upper);
            merge(partial);
        } else if (partial.frontier.ends == (Frontier::bit(lower) | Frontier::bit(upper))) {
            closed = partial;
        }
    });
    return closed;
}

void Layer::beginMerging(int count) {
    slotBits_ = std::bit_width(3U * count + 1);
    const int slotCount = 1 << slotBits_;
    makeRoom(slots_, 0, slotCount);
    for (int first = 0; first < slotCount; first += batchSize) {
        std::fill_n(&slots_[first], std::min(slotCount, batchSize), vacantSlot);
        context_.poll(std::min(slotCount, batchSize) / 64);
    }
}

inline void Layer::merge(const Partial& partial) {
    std::size_t slot = partial.frontier.hash() >> (64 - slotBits_);
    for (; slots_[slot] != vacantSlot; slot = (slot + 1) & (Frontier::bit(slotBits_) - 1)) {
        if (Partial& known = partials_[slots_[slot]]; known.frontier == partial.frontier) {
            known.history = partial.loss < known.loss ? partial.history : known.history;
            known.loss = std::min(known.loss, partial.loss);
            return;
        }
    }
    slots_[slot] = size_;
    partials_[size_++] = partial;
}

// Grows in batches, so that Stop need not wait for a copy of many megabytes.
template <typename Item>
void Layer::makeRoom(std::pmr::vector<Item>& items, int inUse, int needed) {
    if (needed <= std::ssize(items)) {
        return;
    }
    const int size = needed + needed / 2 + 64;
    std::pmr::vector<Item> larger(context_.memory());
    larger.reserve(size);
    for (int first = 0; first < size; first += batchSize) {
        const int end = std::min(size, first + batchSize);
        larger.insert(larger.end(), items.begin() + std::min(first, inUse),
                      items.begin() + std::min(end, inUse));
        larger.resize(end);
        context_.poll((end - first) / 4);
    }
    items.swap(larger);
}

} // namespace caracole::loop
