#pragma once

#include "solver/puzzles/loop/frontier.h"
#include "solver/search/context.h"

#include <algorithm>
#include <memory_resource>
#include <optional>
#include <vector>

namespace caracole::loop {

/// The best known way to reach a frontier.
struct Partial {
    /// Large enough that noise, added to break ties, never adds up to a square.
    static constexpr int squareWorth = 1 << 14;

    Frontier frontier;
    /// The worth of the swept squares that it leaves out.
    int loss = 0;
    /// Its last whole row in the sweep's `History`.
    int history = 0;
};

/// One square, as a sweep's frontier meets it.
struct Passage {
    /// Of the strand from the left, which becomes the strand downwards. The next position is for
    /// the strand from above, which becomes the strand to the right.
    int position = 0;
    bool isOpenDown = false;
    bool isOpenRight = false;
    /// A corner may open where the number of ends below `position` has this parity.
    unsigned openingParity = 0;
    int worth = 0;
    /// The square may be left out only if the loss then stays within this.
    int mostLoss = 0;
};

/// All the frontiers that a sweep can have at one moment, each with its best partial loop.
class Layer {
public:
    Layer(const Partial& start, SearchContext& context);

    int size() const { return size_; }

    /// Both steps return the best partial loop that they close into a whole one.
    std::optional<Partial> pass(const Passage& passage);
    /// Every frontier must have ends at both positions, and none between.
    std::optional<Partial> joinAll(int lower, int upper);

    template <typename Action> void forEach(const Action& action) {
        forEachOf(partials_, size_, action);
    }

    template <typename Test> void keepIf(const Test& test) {
        int kept = 0;
        forEach([&](const Partial& partial) {
            partials_[kept] = partial;
            kept += test(partial) ? 1 : 0;
        });
        size_ = kept;
    }

private:
    using Partials = std::pmr::vector<Partial>;
    static constexpr int batchSize = 1 << 15;

    template <typename Action> void forEachOf(Partials& partials, int count, const Action& action) {
        for (int first = 0; first < count; first += batchSize) {
            const int end = std::min(count, first + batchSize);
            for (int index = first; index < end; ++index) {
                action(partials[index]);
            }
            context_.poll(1 + (end - first) / 2);
        }
    }

    std::optional<Partial> joinMeetings(int count, int lower, int upper);
    void beginMerging(int count);
    void merge(const Partial& partial);
    template <typename Item> void makeRoom(std::pmr::vector<Item>& items, int inUse, int needed);

    SearchContext& context_;
    /// These vectors are longer than what they hold, so that writing needs no test for room.
    Partials partials_;
    int size_ = 1;
    Partials corners_;
    Partials meetings_;
    /// A hash table of places in `partials_`.
    std::pmr::vector<int> slots_;
    int slotBits_ = 0;
};

} // namespace caracole::loop
