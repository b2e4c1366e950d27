// A broken-profile dynamic programme over the squares in reading order. A state is a frontier,
// with the least worth of squares left out behind it.
//
// The rook turns on every square, so a strand that comes from the left goes down, and one from
// above goes right. Neither changes the frontier. Only two things do: a corner opens on a square
// that no strand reaches, or two strands meet.
//
// The faces just inside a loop all have one colour, and a face is inside when an odd number of
// ends lie to its left. So, for a given colour, a corner can open only at one parity.
//
// The frontier's positions are, from 0: the left ports, the line across the patch, the right and
// bottom ports. The loop's way outside the patch is thus a set of strands like any other.
#include "solver/puzzles/loop/sweep.h"

#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/history.h"

#include <algorithm>
#include <bit>

namespace caracole::loop {
namespace {

/// A square is worth this plus some noise, which over a whole patch adds up to less than a square.
constexpr int squareWorth = 1 << 14;
constexpr int noiseWorth = 8;
constexpr int statesBetweenPolls = 1 << 15;

struct State {
    Frontier frontier;
    int loss;
    int history;
};

using States = std::pmr::vector<State>;

int portsAmong(const Patch& patch, int firstPlace, int endPlace) {
    int count = 0;
    for (int place = firstPlace; place < endPlace; ++place) {
        count += patch.partner(place) != Patch::noPort ? 1 : 0;
    }
    return count;
}

class Sweep {
public:
    Sweep(Patch& patch, const SweepPlan& plan, SearchContext& context)
        : patch_(patch), plan_(plan), context_(context), history_(context),
          line_(portsAmong(patch, 0, patch.rows())), leftPorts_(line_),
          nextPort_(line_ + patch.columns() + 1) {
        for (int index = 0; index < patch.area(); ++index) {
            spare_ += patch[index].open != 0 ? 1 : 0;
            requiredLeft_ += patch[index].isRequired ? 1 : 0;
        }
        spare_ -= plan.shortest;
        makeRoom(states_, 0, 1);
        states_[count_++] = {readPorts(), 0, History::beginning};
    }

    SweepResult run() {
        bool isExhaustive = true;
        for (int row = 0; row < patch_.rows() && isExhaustive; ++row) {
            isExhaustive = sweepRow(row);
        }
        for (int column = patch_.columns() - 1; column >= 0 && isExhaustive; --column) {
            if ((patch_[Square{patch_.rows() - 1, column}].open & side::down) != 0) {
                leaveByPort(line_ + column);
            }
        }
        if (best_) {
            draw(history_.rowsUpTo(best_->history));
        }
        return {best_.has_value(), isExhaustive};
    }

private:
    struct Closed {
        int worth;
        int history;
    };

    Frontier readPorts() {
        Frontier frontier;
        int position = 0;
        for (int place = 0; place < patch_.rimSize(); ++place) {
            const int column = place - patch_.rows();
            if (column >= 0 && column <= patch_.columns()) {
                position = column < patch_.columns() ? line_ + column : nextPort_;
            }
            if (patch_.partner(place) != Patch::noPort) {
                if (frontier.ends == 0) {
                    plan_.colour = (column + 1) & 1;
                }
                frontier.ends |= Frontier::bit(position);
                frontier.openers |= patch_.partner(place) > place ? Frontier::bit(position) : 0;
                ++position;
            }
        }
        return frontier;
    }

    bool sweepRow(int row) {
        beginRow(row);
        for (int column = 0; column < patch_.columns(); ++column) {
            if (patch_[Square{row, column}].open != 0) {
                visit({row, column});
            }
            if (count_ > plan_.mostStates) {
                return false;
            }
        }
        if ((patch_[Square{row, patch_.columns() - 1}].open & side::right) != 0) {
            leaveByPort(line_ + patch_.columns());
        }
        endRow();
        return true;
    }

    /// Moves the line up by one position, and a left port into the gap.
    void beginRow(int row) {
        std::uint64_t entering = 0;
        if ((patch_[Square{row, 0}].open & side::left) != 0) {
            entering = Frontier::bit(--leftPorts_);
        }
        const std::uint64_t line = lineBits();
        const auto shifted = [&](std::uint64_t bits) {
            return (bits & ~line & ~entering) | (bits & line) << 1 |
                   (bits & entering) << (line_ - leftPorts_);
        };
        forEach(states_, count_, [&](State& state) {
            state.frontier = {shifted(state.frontier.ends), shifted(state.frontier.openers)};
        });
    }

    void endRow() {
        forEach(states_, count_, [&](State& state) {
            state.history =
                history_.add(state.history, (state.frontier.ends & lineBits()) >> line_);
        });
        if (history_.isOvergrown()) {
            std::pmr::vector<int> lasts(context_.memory());
            forEach(states_, count_, [&](const State& state) { lasts.push_back(state.history); });
            lasts.push_back(best_ ? best_->history : History::beginning);
            history_.keepOnly(lasts);
            auto last = lasts.begin();
            forEach(states_, count_, [&](State& state) { state.history = *last++; });
            if (best_) {
                best_->history = *last;
            }
        }
    }

    void visit(Square square) {
        const Cell cell = patch_[square];
        const int position = line_ + square.column;
        const int worth = squareWorth + (plan_.ties != nullptr ? plan_.ties->below(noiseWorth) : 0);
        worthSoFar_ += worth;
        requiredLeft_ -= cell.isRequired ? 1 : 0;
        const int mostLoss = cell.isRequired ? -1 : (spare_ + 1) * squareWorth - 1;

        makeRoom(corners_, 0, count_ + 1);
        makeRoom(meetings_, 0, count_ + 1);
        const unsigned fromLeftLives = (cell.open & side::down) != 0 ? 1 : 0;
        const unsigned fromAboveLives = (cell.open & side::right) != 0 ? 1 : 0;
        const unsigned parity = square.row + square.column + plan_.colour;
        int kept = 0;
        int cornerCount = 0;
        int meetingCount = 0;
        // Which case applies is as good as random, so they are sorted out without branches.
        forEach(states_, count_, [&](State state) {
            const unsigned fromLeft = state.frontier.ends >> position & 1;
            const unsigned fromAbove = state.frontier.ends >> position >> 1 & 1;
            const unsigned isFree = 1 ^ (fromLeft | fromAbove);
            const unsigned mayOpen =
                isFree &
                ~(std::popcount(state.frontier.ends & (Frontier::bit(position) - 1)) + parity);
            corners_[cornerCount] = state;
            cornerCount += mayOpen;
            meetings_[meetingCount] = state;
            meetingCount += fromLeft & fromAbove;
            state.loss += isFree * worth;
            states_[kept] = state;
            kept += (fromLeft & ~fromAbove & fromLeftLives) |
                    (fromAbove & ~fromLeft & fromAboveLives) |
                    (isFree & ~mayOpen & (state.loss <= mostLoss ? 1 : 0));
        });
        count_ = kept;
        makeRoom(states_, count_, count_ + 2 * cornerCount + meetingCount);
        clearSlots(cornerCount + meetingCount);
        forEach(corners_, cornerCount, [&](State state) {
            if (state.loss + worth <= mostLoss) {
                keepBest({state.frontier, state.loss + worth, state.history});
            }
            state.frontier.open(position);
            states_[count_] = state;
            count_ += fromLeftLives & fromAboveLives;
        });
        forEach(meetings_, meetingCount, [&](State state) { meet(state, position, position + 1); });
    }

    void leaveByPort(int position) {
        std::swap(states_, meetings_);
        const int meetingCount = std::exchange(count_, 0);
        makeRoom(states_, 0, meetingCount);
        clearSlots(meetingCount);
        forEach(meetings_, meetingCount, [&](State state) { meet(state, position, nextPort_); });
        ++nextPort_;
    }

    void meet(State state, int lower, int upper) {
        if (!state.frontier.arePartners(lower, upper)) {
            state.frontier.join(lower, upper);
            keepBest(state);
            return;
        }
        const int worth = worthSoFar_ - state.loss;
        if (state.frontier.ends == (Frontier::bit(lower) | Frontier::bit(upper)) &&
            requiredLeft_ == 0 &&
            worth >= (best_ ? best_->worth + 1 : plan_.shortest * squareWorth)) {
            best_ = {worth, state.history};
        }
    }

    void clearSlots(int stateCount) {
        const unsigned slotCount = std::bit_ceil(3U * stateCount + 2);
        slotShift_ = 64 - std::countr_zero(slotCount);
        slots_.assign(slotCount, -1);
    }

    void keepBest(const State& state) {
        std::size_t slot = state.frontier.hash() >> slotShift_;
        for (; slots_[slot] >= 0; slot = (slot + 1) & (slots_.size() - 1)) {
            if (State& known = states_[slots_[slot]]; known.frontier == state.frontier) {
                const bool isBetter = state.loss < known.loss;
                known.history = isBetter ? state.history : known.history;
                known.loss = std::min(known.loss, state.loss);
                return;
            }
        }
        slots_[slot] = count_;
        states_[count_++] = state;
    }

    /// A square is visited when just one of its upper and lower sides is crossed.
    void draw(const std::vector<std::uint64_t>& downwards) {
        for (int row = 0; row < patch_.rows(); ++row) {
            Sides sideways = patch_[Square{row, 0}].open & side::left;
            for (int column = 0; column < patch_.columns(); ++column) {
                const auto goesDown = [&](int from) {
                    return from < std::ssize(downwards) && (downwards[from] >> column & 1) != 0;
                };
                Cell& cell = patch_[Square{row, column}];
                const bool up = row == 0 ? (cell.open & side::up) != 0 : goesDown(row - 1);
                cell.taken = 0;
                if (up != goesDown(row)) {
                    cell.taken =
                        (up ? side::up : side::down) | (sideways != 0 ? side::left : side::right);
                    sideways ^= side::left;
                }
            }
        }
    }

    std::uint64_t lineBits() const { return (Frontier::bit(patch_.columns()) - 1) << line_; }

    template <typename Action> void forEach(States& states, int count, const Action& action) {
        for (int first = 0; first < count; first += statesBetweenPolls) {
            const int end = std::min(count, first + statesBetweenPolls);
            for (int index = first; index < end; ++index) {
                action(states[index]);
            }
            context_.poll(1 + (end - first) / 2);
        }
    }

    /// Grows in small steps, so that Stop need not wait for a copy of many megabytes.
    void makeRoom(States& states, int used, int needed) {
        if (needed <= std::ssize(states)) {
            return;
        }
        States larger(context_.memory());
        larger.reserve(needed + needed / 2 + 64);
        forEach(states, used, [&](const State& state) { larger.push_back(state); });
        while (larger.size() < larger.capacity()) {
            larger.resize(std::min(larger.capacity(), larger.size() + statesBetweenPolls));
            context_.shouldStop(0);
        }
        states.swap(larger);
    }

    Patch& patch_;
    SweepPlan plan_;
    SearchContext& context_;
    History history_;
    int line_;
    int leftPorts_;
    int nextPort_;
    int spare_ = 0;
    int requiredLeft_ = 0;
    int worthSoFar_ = 0;
    std::optional<Closed> best_;
    int count_ = 0;
    States states_{context_.memory()};
    States corners_{context_.memory()};
    States meetings_{context_.memory()};
    std::pmr::vector<int> slots_{context_.memory()};
    int slotShift_ = 0;
};

} // namespace

bool canSweep(const Patch& patch) {
    const int topPorts = portsAmong(patch, patch.rows(), patch.rows() + patch.columns());
    return portsAmong(patch, 0, patch.rimSize()) - topPorts + patch.columns() < Frontier::size;
}

SweepResult sweep(Patch& patch, const SweepPlan& plan, SearchContext& context) {
    return Sweep(patch, plan, context).run();
}

} // namespace caracole::loop
