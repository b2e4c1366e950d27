// A sweep that the strips steer. Between two seams only one strip's outlook changes, so each
// partial loop follows that strip's automaton, which tells its shape on the next square and what it
// can earn after it. Hopeless ones are so dropped before they are made. Only at a seam are equal
// frontiers merged, all strips asked, and the beam cut to its width.
#include "solver/puzzles/loop/beam.h"

#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/history.h"
#include "solver/puzzles/loop/pile.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>

namespace caracole::loop {
namespace {

/// A partial loop. Amounts are in ticks.
struct Runner {
    Frontier frontier;
    int gained = 0;
    int history = History::beginning;
    /// The most that the other strips can still earn.
    int elsewhere = 0;
    /// In the automaton of the strip that the sweep is in.
    int state = 0;
};

/// As `elsewhere`, this outweighs whatever the strip says, until the next seam.
constexpr int exempt = -2 * Outlook::unreachable;
/// A crowd of partial loops lasts for a while, so one seam may use only this part of the reserve.
constexpr int seamsOfACrowd = 16;
/// Keeps the lists' sizes well within an `int`.
constexpr std::int64_t mostExcess = 1 << 23;
constexpr int gradeCount = 512;
constexpr int ticksPerGrade = Outlook::ticksPerSquare / 16;

/// 0 for the best promise, and more for worse ones.
int gradeOf(int promise, int bestPromise) {
    return std::min((bestPromise - promise) / ticksPerGrade, gradeCount - 1);
}

/// How many positions it is from the lowest end to the highest, both included.
int spanOfEnds(Frontier frontier) {
    const int unused = std::countl_zero(frontier.ends) + std::countr_zero(frontier.ends);
    return frontier.ends == 0 ? 0 : Frontier::size - unused;
}

class Beam {
public:
    Beam(const Strips& strips, Outlook& outlook, BeamPlan plan, SearchContext& context)
        : strips_(strips), patch_(strips.patch()), outlook_(outlook), width_(plan.width),
          reserve_(plan.reserve), wanted_(plan.shortest * Outlook::ticksPerSquare),
          requiredLeft_(patch_.requiredCount()), history_(context), runners_(context),
          next_(context), corners_(context), meetings_(context), promises_(context),
          slots_(context) {
        runners_.makeRoom(1);
        runners_.push({Frontier(), outlook.startingGain()});
    }

    std::optional<Descents> run() {
        for (int row = 0; row < patch_.rows() && runners_.size() > 0; ++row) {
            outlook_.beginRow(row);
            passFirstSquare(row);
            for (int strip = 0; strip < strips_.count(); ++strip) {
                crossStrip(strip, row);
            }
            history_.addRow(runners_, 0);
        }
        return std::move(best_);
    }

    double droppedPromise() const {
        return static_cast<double>(droppedPromise_) / Outlook::ticksPerSquare;
    }

private:
    void crossStrip(int strip, int row) {
        mergeEqualFrontiers();
        consultStrips(strip, row);
        cutoff_ = 0;
        if (const int excess = runners_.size() - width_;
            excess > std::min(reserve_ / seamsOfACrowd, mostExcess)) {
            reserve_ = 0;
            keepTheMostPromising();
        } else {
            reserve_ -= std::max(excess, 0);
        }
        const int columns =
            std::min(strips_.width(), patch_.columns() - strips_.firstColumn(strip));
        for (int column = 1; column < columns; ++column) {
            pass(strip, {row, column});
        }
    }

    /// No strand comes from the left here, and the ends move up to leave a position for one.
    void passFirstSquare(int row) {
        const Square square{row, 0};
        const ShapeSet allowed = strips_.shapesOn(square);
        const Outlook::ByShape gains = outlook_.gainsOn(square);
        const bool mayOpen = strips_.bendOf(square, Opening) > 0;
        requiredLeft_ -= patch_[square].isRequired ? 1 : 0;
        next_.clear(2 * runners_.size());
        runners_.forEach([&](Runner runner) {
            const auto take = [&](Shape shape) {
                if (allowed.has(shape)) {
                    next_.push({runner.frontier, runner.gained + gains[shape], runner.history});
                }
            };
            const bool fromAbove = (runner.frontier.ends & 1) != 0;
            runner.frontier = {runner.frontier.ends << 1, runner.frontier.openers << 1};
            take(fromAbove ? UpToRight : Missed);
            if (!fromAbove && mayOpen) {
                runner.frontier.open(0);
                take(Opening);
            }
        });
        runners_.swap(next_);
    }

    void pass(int strip, Square local) {
        const Square square = strips_.inPatch(strip, local);
        const std::span steps = strips_.automaton().steps(local.column);
        const Outlook::ByShape gains = outlook_.gainsOn(square);
        requiredLeft_ -= patch_[square].isRequired ? 1 : 0;
        sortByShape(strip, local, gains);
        next_.makeRoom(corners_.size() + meetings_.size());
        corners_.forEach([&](int index) {
            Runner& runner = next_.push(runners_[index]);
            runner.frontier.open(square.column);
            runner.gained += gains[Opening];
            runner.state = steps[runner.state].toIfOpened;
        });
        meetings_.forEach([&](int index) {
            const Runner& before = runners_[index];
            if (before.frontier.arePartners(square.column, square.column + 1)) {
                considerClosing(before, before.gained + gains[Meeting]);
                return;
            }
            Runner& runner = next_.push(before);
            runner.frontier.join(square.column, square.column + 1);
            runner.gained += gains[Meeting];
            runner.state = steps[runner.state].to;
        });
        runners_.swap(next_);
    }

    /// Of the ways over a square that leave hope, puts in `next_` those that keep their frontier,
    /// and lists the others. Which case applies is as good as random, so this has no branches.
    void sortByShape(int strip, Square local, const Outlook::ByShape& gains) {
        const std::span steps = strips_.automaton().steps(local.column);
        const std::span later = outlook_.after(strip, local.column);
        const Outlook::ByShape needed = neededAfter(strip, local);
        next_.clear(runners_.size());
        corners_.clear(runners_.size());
        meetings_.clear(runners_.size());
        runners_.inBatches([&](int first, int end) {
            const Runner* runners = &runners_[0];
            Runner* kept = next_.end();
            int* corner = corners_.end();
            int* meeting = meetings_.end();
            for (int index = first; index < end; ++index) {
                const Runner& runner = runners[index];
                const StripAutomaton::Step& step = steps[runner.state];
                const int shape = step.shape;
                const int to = step.to;
                const int assured = runner.gained + runner.elsewhere;
                const int hasHope = assured + later[to] >= needed[shape] ? 1 : 0;
                const int hasHopeIfOpened =
                    assured + later[step.toIfOpened] >= needed[Opening] ? 1 : 0;
                const int isMeeting = shape == Meeting ? 1 : 0;
                *kept = runner;
                kept->gained += gains[shape];
                kept->state = to;
                kept += hasHope & ~isMeeting;
                *meeting = index;
                meeting += hasHope & isMeeting;
                *corner = index;
                corner += hasHopeIfOpened & (shape == Declined ? 1 : 0);
            }
            next_.setEnd(kept);
            corners_.setEnd(corner);
            meetings_.setEnd(meeting);
        });
    }

    /// What a partial loop must earn besides this square, for each shape that it could have there.
    Outlook::ByShape neededAfter(int strip, Square local) const {
        const ShapeSet allowed = strips_.shapesOn(strips_.inPatch(strip, local));
        Outlook::ByShape needed = outlook_.earningsOn(strip, local);
        for (int shape = 0; shape < shapeCount; ++shape) {
            needed[shape] = allowed.has(shape) ? std::max(wanted_, cutoff_) - needed[shape]
                                               : std::numeric_limits<int>::max();
        }
        return needed;
    }

    // A strand that closes while another is open would make a second loop.
    void considerClosing(const Runner& runner, int gained) {
        if (spanOfEnds(runner.frontier) == 2 && requiredLeft_ == 0 && gained >= wanted_) {
            wanted_ = gained + 4 * Outlook::ticksPerSquare;
            best_ = history_.upTo(runner.history);
        }
    }

    void mergeEqualFrontiers() {
        constexpr int vacant = -1;
        const int slotBits = std::bit_width(3U * runners_.size() + 1);
        slots_.assign(1 << slotBits, vacant);
        int kept = 0;
        runners_.forEach([&](const Runner& runner) {
            int slot = static_cast<int>(runner.frontier.hash() >> (64 - slotBits));
            while (slots_[slot] != vacant && runners_[slots_[slot]].frontier != runner.frontier) {
                slot = (slot + 1) & (slots_.size() - 1);
            }
            if (slots_[slot] == vacant) {
                slots_[slot] = kept;
                runners_[kept++] = runner;
            } else if (Runner& known = runners_[slots_[slot]]; runner.gained > known.gained) {
                known = runner;
            }
        });
        runners_.setSize(kept);
    }

    /// Drops the hopeless, and notes the promise of the others: the longest that they could become.
    void consultStrips(int strip, int row) {
        const Outlook::ByShape gains = outlook_.gainsOn({});
        const int restOfAStrip = (patch_.rows() - row) * strips_.width() * std::ranges::max(gains);
        outlook_.enterStrip(strip);
        promises_.clear(runners_.size());
        runners_.forEach(
            [&](const Runner& asked) {
                const Outlook::View view = outlook_.view(asked.frontier);
                Runner& runner = runners_[promises_.size()] = asked;
                int promise = runner.gained + view.total;
                runner.elsewhere = view.total - view.own;
                runner.state = view.state;
                // The strips close no loop. It can close within one only if that holds every end.
                if (spanOfEnds(runner.frontier) <= strips_.width() + 1 &&
                    runner.gained + restOfAStrip >= wanted_) {
                    promise = std::max(promise, runner.gained + restOfAStrip);
                    runner.elsewhere = exempt;
                }
                if (promise >= wanted_) {
                    promises_.push(promise);
                }
            },
            2 + strips_.count());
        runners_.setSize(promises_.size());
    }

    void keepTheMostPromising() {
        int bestPromise = 0;
        promises_.forEach([&](int promise) { bestPromise = std::max(bestPromise, promise); }, 0);
        std::array<int, gradeCount> counts{};
        promises_.forEach([&](int promise) { ++counts[gradeOf(promise, bestPromise)]; }, 0);
        int lastGrade = 0;
        int room = width_;
        while (counts[lastGrade] < room) {
            room -= counts[lastGrade++];
        }
        int index = 0;
        int kept = 0;
        runners_.forEach([&](const Runner& runner) {
            const int promise = promises_[index++];
            const int grade = gradeOf(promise, bestPromise);
            if (grade < lastGrade || (grade == lastGrade && room-- > 0)) {
                runners_[kept++] = runner;
            } else {
                droppedPromise_ = std::max(droppedPromise_, promise);
            }
        });
        runners_.setSize(kept);
        cutoff_ = bestPromise - (lastGrade + 1) * ticksPerGrade - Outlook::ticksPerSquare / 4;
        droppedPromise_ = std::max(droppedPromise_, cutoff_);
    }

    const Strips& strips_;
    const Patch& patch_;
    Outlook& outlook_;
    int width_;
    std::int64_t reserve_;
    int wanted_;
    /// A beam that has just dropped some promise makes nothing clearly worse up to the next seam.
    int cutoff_ = 0;
    int requiredLeft_;
    int droppedPromise_ = 0;
    History history_;
    std::optional<Descents> best_;
    Pile<Runner> runners_;
    Pile<Runner> next_;
    /// Places in `runners_`.
    Pile<int> corners_;
    Pile<int> meetings_;
    Pile<int> promises_;
    /// A hash table of places in `runners_`.
    Pile<int> slots_;
};

} // namespace

BeamResult sweepWithBeam(Patch& patch, const Strips& strips, Outlook& outlook, BeamPlan plan,
                         SearchContext& context) {
    Beam beam(strips, outlook, plan, context);
    const std::optional<Descents> descents = beam.run();
    if (descents) {
        drawLoop(patch, *descents);
    }
    return {descents.has_value(), beam.droppedPromise()};
}

} // namespace caracole::loop
