// A broken-profile dynamic programme over the squares in reading order. Two partial loops with the
// same frontier can be finished in the same ways, so only the one with the smaller loss is kept.
//
// The faces just inside a loop all have one colour, and a face is inside when an odd number of
// ends lie to its left. So, for a given colour, a corner can open at one parity only.
//
// The frontier's positions are, from 0: the left ports, the line across the patch, the right ports
// and the bottom ports. The loop's way outside the patch is thus a set of strands like any other.
#include "solver/puzzles/loop/sweep.h"

#include "solver/puzzles/loop/history.h"
#include "solver/puzzles/loop/layer.h"

#include <cstdint>
#include <optional>
#include <utility>

namespace caracole::loop {
namespace {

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
          wantedWorth_(plan.shortest * Partial::squareWorth) {
        int spare = -plan.shortest;
        for (int index = 0; index < patch.area(); ++index) {
            spare += patch[index].open != 0 ? 1 : 0;
            requiredLeft_ += patch[index].isRequired ? 1 : 0;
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
    int requiredLeft_ = 0;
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
