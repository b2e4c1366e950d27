// A broken-profile dynamic programme over the squares in reading order. Two partial loops with the
// same frontier can be finished in the same ways, so only the one with the smaller loss is kept.
//
// The faces just inside a loop all have one colour, and a face is inside when an odd number of
// ends lie to its left. So, for a given colour, a corner can open at one parity only.
//
// The frontier's positions are, from 0: the left ports, the line across the patch, the right ports
// and the bottom ports. The loop's way outside the patch is thus a set of strands like any other.
#include "solver/puzzles/loop/sweep.h"

#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/history.h"
#include "solver/puzzles/loop/pile.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

namespace caracole::loop {
namespace {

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
///
/// The rook turns on every square, so a strand from the left goes down and one from above goes
/// right. Neither changes the frontier, and most partial loops pass a square untouched. A corner
/// that opens gives a frontier that nothing else can give. Only two strands that meet and a corner
/// that is declined can end up alike, so only those go through the hash table.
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
    static constexpr int vacantSlot = -1;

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

constexpr int mostNoise = 8;

int portsAmong(const Patch& patch, int firstPlace, int endPlace) {
    int count = 0;
    for (int place = firstPlace; place < endPlace; ++place) {
        count += patch.partner(place) != Patch::noPort ? 1 : 0;
    }
    return count;
}

class Sweep {
public:
    Sweep(const Patch& patch, const SweepPlan& plan, SearchContext& context)
        : patch_(patch), plan_(plan), line_(portsAmong(patch, 0, patch.rows())), leftPorts_(line_),
          nextPort_(line_ + patch.columns() + 1), history_(context),
          layer_({outsideStrands(), 0, History::beginning}, context),
          wantedWorth_(plan.shortest * Partial::squareWorth), requiredLeft_(patch.requiredCount()) {
        int spare = -plan.shortest;
        for (int index = 0; index < patch.area(); ++index) {
            spare += patch[index].open != 0 ? 1 : 0;
        }
        mostLoss_ = (spare + 1) * Partial::squareWorth - 1;
        // Neighbouring ports are an odd number of places apart, so the first one tells the colour.
        for (int place = 0; place < patch.rimSize(); ++place) {
            if (patch.partner(place) != Patch::noPort) {
                plan_.colour = (place + patch.rows() + 1) % 2;
                break;
            }
        }
    }

    std::optional<Descents> run() {
        for (int row = 0; row < patch_.rows() && layer_.size() > 0; ++row) {
            sweepRow(row);
        }
        for (int column = patch_.columns() - 1; column >= 0; --column) {
            if (isOpen({patch_.rows() - 1, column}, side::down)) {
                consider(layer_.joinAll(line_ + column, nextPort_++));
            }
        }
        return std::move(best_);
    }

private:
    bool isOpen(Square square, Sides one) const { return (patch_[square].open & one) != 0; }

    Frontier outsideStrands() const {
        Frontier frontier;
        int position = 0;
        for (int place = 0; place < patch_.rimSize(); ++place) {
            if (const int column = place - patch_.rows();
                column >= 0 && column <= patch_.columns()) {
                position = column < patch_.columns() ? line_ + column : nextPort_;
            }
            if (patch_.partner(place) != Patch::noPort) {
                frontier.ends |= Frontier::bit(position);
                frontier.openers |= patch_.partner(place) > place ? Frontier::bit(position) : 0;
                ++position;
            }
        }
        return frontier;
    }

    void sweepRow(int row) {
        beginRow(row);
        for (Square square{row, 0}; square.column < patch_.columns(); ++square.column) {
            if (patch_[square].open != 0) {
                pass(square);
            }
        }
        if (isOpen({row, patch_.columns() - 1}, side::right)) {
            consider(layer_.joinAll(line_ + patch_.columns(), nextPort_++));
        }
        history_.addRow(layer_, line_);
    }

    /// Moves the line's ends up by one position, and the row's left port into the gap.
    void beginRow(int row) {
        const std::uint64_t entering =
            isOpen({row, 0}, side::left) ? Frontier::bit(--leftPorts_) : 0;
        const std::uint64_t line = (Frontier::bit(patch_.columns()) - 1) << line_;
        const auto moved = [=, gap = line_ - leftPorts_](std::uint64_t bits) {
            return (bits & ~line & ~entering) | (bits & line) << 1 | (bits & entering) << gap;
        };
        layer_.forEach([&](Partial& partial) {
            partial.frontier = {moved(partial.frontier.ends), moved(partial.frontier.openers)};
        });
    }

    void pass(Square square) {
        const bool isRequired = patch_[square].isRequired;
        const int worth =
            Partial::squareWorth + (plan_.ties != nullptr ? plan_.ties->below(mostNoise) : 0);
        swept_ += worth;
        requiredLeft_ -= isRequired ? 1 : 0;
        consider(layer_.pass({.position = line_ + square.column,
                              .isOpenDown = isOpen(square, side::down),
                              .isOpenRight = isOpen(square, side::right),
                              .openingParity = (square.row + square.column + plan_.colour) % 2U,
                              .worth = worth,
                              .mostLoss = isRequired ? -1 : mostLoss_}));
    }

    void consider(const std::optional<Partial>& closed) {
        if (closed && requiredLeft_ == 0 && swept_ - closed->loss >= wantedWorth_) {
            wantedWorth_ = swept_ - closed->loss + 1;
            best_ = history_.upTo(closed->history);
        }
    }

    const Patch& patch_;
    SweepPlan plan_;
    /// The position of column 0.
    int line_;
    int leftPorts_;
    /// The position of the next port on the right or at the bottom.
    int nextPort_;
    History history_;
    Layer layer_;
    int wantedWorth_;
    int mostLoss_ = 0;
    int requiredLeft_;
    int swept_ = 0;
    std::optional<Descents> best_;
};

} // namespace

bool canSweep(const Patch& patch) {
    const int topPorts = portsAmong(patch, patch.rows(), patch.rows() + patch.columns());
    return portsAmong(patch, 0, patch.rimSize()) - topPorts + patch.columns() < Frontier::size;
}

bool sweep(Patch& patch, const SweepPlan& plan, SearchContext& context) {
    const auto downwards = Sweep(patch, plan, context).run();
    if (downwards) {
        drawLoop(patch, *downwards);
    }
    return downwards.has_value();
}

} // namespace caracole::loop
