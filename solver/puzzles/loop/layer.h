#pragma once

#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/pile.h"
#include "solver/search/context.h"

#include <optional>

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

    int size() const { return partials_.size(); }

    /// Both steps return the best partial loop that they close into a whole one.
    std::optional<Partial> pass(const Passage& passage);
    /// Every frontier must have ends at both positions, and none between.
    std::optional<Partial> joinAll(int lower, int upper);

    template <typename Action> void forEach(const Action& action) {
        partials_.forEach(action, quartersPerPartial);
    }

private:
    static constexpr int quartersPerPartial = 2;

    std::optional<Partial> joinMeetings(int lower, int upper);
    void beginMerging(int count);
    void merge(const Partial& partial);

    Pile<Partial> partials_;
    Pile<Partial> corners_;
    Pile<Partial> meetings_;
    /// A hash table of places in `partials_`.
    Pile<int> slots_;
    int slotBits_ = 0;
};

} // namespace caracole::loop
