// A broken-profile dynamic programme over the squares in reading order. Two partial loops with the
// same frontier can be finished in the same ways, so only the one with the smaller loss is kept.
//
// The faces just inside a loop all have one colour, and a face is inside when an odd number of
// ends lie to its left. So, for a given colour, a corner can open at one parity only.
//
// The frontier's positions are, from 0: the left ports, the line across the patch, the right ports
// and the bottom ports. The loop's way outside the patch is thus a set of strands like any other.
#include "solver/puzzles/loop/sweep.h"

#include "solver/puzzles/loop/layer.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <vector>

namespace caracole::loop {
namespace {

/// For each partial loop of a sweep, the columns in which its strands went down from each earlier
/// row. That is enough to draw them. Common beginnings are shared, so this is a tree.
class History {
public:
    static constexpr int beginning = -1;

    explicit History(SearchContext& context) : context_(context), rows_(context.memory()) {}

    /// Records the row that a layer has just finished. Column 0 is at `firstPosition`.
    void addRow(Layer& layer, int firstPosition) {
        int number = static_cast<int>(rows_.size());
        layer.forEach([&](Partial& partial) {
            rows_.push_back({partial.frontier.ends >> firstPosition, partial.history});
            partial.history = number++;
        });
    }

    /// The rows that led to this one and itself, from the top.
    std::vector<std::uint64_t> rowsUpTo(int last) const {
        std::vector<std::uint64_t> result;
        for (int number = last; number != beginning; number = rows_[number].earlier) {
            result.push_back(rows_[number].downwards);
        }
        std::ranges::reverse(result);
        return result;
    }

    /// Now and then, forgets the rows that lead to none of the layer's partial loops.
    void tidy(Layer& layer) {
        constexpr std::size_t smallSize = 1 << 16;
        constexpr int needed = 0;
        if (rows_.size() < 4 * kept_ + smallSize) {
            return;
        }
        layer.forEach([&](const Partial& partial) {
            for (int number = partial.history;
                 number != beginning && rows_[number].newNumber != needed;
                 number = rows_[number].earlier) {
                rows_[number].newNumber = needed;
            }
        });
        const auto renumbered = [&](int number) {
            return number == beginning ? beginning : rows_[number].newNumber;
        };
        std::pmr::deque<Row> kept(context_.memory());
        for (Row& row : rows_) {
            context_.poll();
            if (row.newNumber == needed) {
                row.newNumber = static_cast<int>(kept.size());
                kept.push_back({row.downwards, renumbered(row.earlier)});
            }
        }
        layer.forEach([&](Partial& partial) { partial.history = renumbered(partial.history); });
        rows_.swap(kept);
        kept_ = rows_.size();
    }

private:
    struct Row {
        std::uint64_t downwards;
        int earlier;
        int newNumber = beginning;
    };

    SearchContext& context_;
    std::pmr::deque<Row> rows_;
    std::size_t kept_ = 0;
};

constexpr int mostNoise = 8;

int portsAmong(const Patch& patch, int firstPlace, int endPlace) {
    int count = 0;
    for (int place = firstPlace; place < endPlace; ++place) {
        count += patch.partner(place) != Patch::noPort ? 1 : 0;
    }
    return count;
}

/// A square is visited when just one of its upper and lower sides is crossed.
void drawLoop(Patch& patch, const std::vector<std::uint64_t>& downwards) {
    const auto goesDown = [&](int row, int column) {
        if (row < 0) {
            return (patch[Square{0, column}].open & side::up) != 0;
        }
        return row < std::ssize(downwards) && (downwards[row] >> column & 1) != 0;
    };
    patch.eraseLoop();
    for (int row = 0; row < patch.rows(); ++row) {
        Sides next = (patch[Square{row, 0}].open & side::left) != 0 ? side::left : side::right;
        for (int column = 0; column < patch.columns(); ++column) {
            if (const bool down = goesDown(row, column); down != goesDown(row - 1, column)) {
                patch[Square{row, column}].taken = next | (down ? side::down : side::up);
                next = opposite(next);
            }
        }
    }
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

    /// The best loop, as the columns in which it goes down from each row.
    std::optional<std::vector<std::uint64_t>> run() {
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
            if (plan_.beam != nullptr && plan_.beam->thinsAfter(square.column)) {
                plan_.beam->thin(layer_, square, swept_, plan_.shortest);
            }
        }
        if (isOpen({row, patch_.columns() - 1}, side::right)) {
            consider(layer_.joinAll(line_ + patch_.columns(), nextPort_++));
        }
        history_.addRow(layer_, line_);
        history_.tidy(layer_);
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
            best_ = history_.rowsUpTo(closed->history);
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
    std::optional<std::vector<std::uint64_t>> best_;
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
