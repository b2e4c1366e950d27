// Searches breadth first from both ends, each only as far as a solution of a target length could
// be halfway. Half is measured as in BAE* (Sadhukhan, 2013):
//
//     rank = 2 × depth + estimate to the far end − estimate back to its own end.
//
// Ranks never fall along a way, and on a solution of length n a state's two ranks add up to 2n. An
// end's *half* holds the states of rank below the target, and those at the target that are at most
// half as deep. So each state of a solution within the target lies in one of the halves, and the
// solution either has a state in both or steps from one into the other.
//
// Most steps lead out of a half, and those states are never stored. Once both halves stand, such a
// step is looked up only from the side that it leaves by less.

#include "solver/engines/key_table.h"
#include "solver/puzzles/swap/estimator.h"
#include "solver/puzzles/swap/reasons.h"
#include "solver/puzzles/swap/search.h"
#include "solver/puzzles/swap/words/cursor.h"
#include "solver/puzzles/swap/words/direct_plays.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

namespace caracole::swapping::words {
namespace {

/// How many states are expanded before their steps are looked up, so that the memory keeps pace.
constexpr int batchSize = 16;
/// The most that one step adds to the rank.
constexpr int steepestRise = 4;
/// The rank of a state that leads nowhere: above every target.
constexpr int deadEnd = 1 << 29;

/// The states that a search has seen from one end, each with the one that it was reached from.
class Trail {
public:
    explicit Trail(SearchContext& context) : keys_(2, context), parents_(context.memory()) {}

    static constexpr int noParent = -1;

    int size() const { return keys_.size(); }
    Key key(int id) const { return {keys_.key(id)[0], keys_.key(id)[1]}; }
    /// A key whose place in memory is being fetched. It pays to prepare many before using any.
    struct Probe {
        Key key;
        std::uint32_t hash;
    };
    Probe prepare(const Key& key) const { return {key, keys_.prefetch(key)}; }
    std::optional<int> find(const Probe& probe) const { return keys_.find(probe.key, probe.hash); }
    /// Returns whether the state is new. If so it is the last.
    bool add(const Probe& probe, int parent) {
        const bool isNew = keys_.insert(probe.key, probe.hash).isNew;
        if (isNew) {
            parents_.push_back(parent);
        }
        return isNew;
    }
    void clear() {
        keys_.clear();
        parents_.clear();
    }

    /// From a state back to the first.
    std::vector<Key> wayBack(int id) const {
        std::vector<Key> way;
        for (; id != noParent; id = parents_[id]) {
            way.push_back(key(id));
        }
        return way;
    }

private:
    KeyTable keys_;
    std::pmr::deque<int> parents_;
};

class HalfwaySearch final : public Engine {
public:
    HalfwaySearch(const Task& task, WordBoard board, Distances& distances)
        : task_(task), board_(std::move(board)), cursor_(board_, distances),
          needs_(proveEstimate(task, distances).needs) {
        halves_.emplace_back(Start, task.context());
        if (!cursor_.hasReversal()) {
            halves_.emplace_back(Goal, task.context());
        }
        proveExhausted(task_, needs_, cursor_.estimate(Goal));
        aimAt(task_.provedLength());
    }

    bool advance() override {
        if (task_.provedLength() >= task_.lengthToBeat()) {
            return false;
        }
        // With no solution known, the bound may rise for ever, and only a whole half can end that.
        if (target_ < task_.provedLength() && task_.context().best()) {
            aimAt(task_.provedLength());
        } else if (hasOvershot()) {
            stride_ = std::max(1, stride_ / 4);
            aimAt(task_.provedLength() + (stride_ - 1) * task_.lengthStep());
        }
        const auto growing = std::ranges::find_if(halves_, &Half::isGrowing);
        const auto seeking = std::ranges::find_if(halves_, &Half::isSeeking);
        if (growing != halves_.end()) {
            grow(*growing);
        } else if (seeking != halves_.end()) {
            seekMeetings(*seeking);
        } else {
            finishTarget();
        }
        return !task_.context().isSettled();
    }

private:
    struct Place {
        int depth;
        int rank;
    };

    struct Half {
        Half(End own, SearchContext& context)
            : end(own), trail(context), places(context.memory()) {}

        bool isGrowing() const { return expanded < trail.size(); }
        bool isSeeking() const { return sought < trail.size(); }

        End end;
        Trail trail;
        std::pmr::deque<Place> places;
        int expanded = 0;
        int sought = 0;
    };

    struct Lookup {
        Trail::Probe probe;
        int parent;
        Place place;
    };

    void aimAt(int length) {
        target_ = std::min(length, task_.lengthToBeat() - task_.lengthStep());
        for (Half& half : halves_) {
            half.trail.clear();
            half.places.clear();
            half.expanded = 0;
            half.sought = 0;
            cursor_.standAt(half.end);
            half.trail.add(half.trail.prepare(cursor_.keyAfter({})), Trail::noParent);
            half.places.push_back({0, cursor_.estimate(opposite(half.end))});
        }
    }

    bool isInHalf(Place place) const {
        return place.rank < target_ || (place.rank == target_ && 2 * place.depth <= target_);
    }

    /// By how much a step from here may raise the rank and stay in the half. None may if it is -1.
    int roomAt(Place from) const {
        return target_ - from.rank - (isInHalf({from.depth + 1, target_}) ? 0 : 1);
    }

    int moverAt(const Half& half, int depth) const {
        const int first = board_.firstMover(half.end);
        return depth % 2 == 0 ? first : nextMover(first);
    }

    /// Where a step raises the rank by at most so much.
    static Cells risingBy(int most, const Prospect& ahead, const Prospect& behind) {
        return (ahead.within(most - 1) & ~behind.noFarther) |
               (ahead.within(most - 2) & ~behind.nearer) | ahead.within(most - 3);
    }

    /// Calls `visit` with each step from the cursor that a solution within the target could take,
    /// and that raises the rank by at least and at most so much.
    template <typename Visit>
    void forEachStep(const Half& half, Place from, int least, int most, Visit visit) {
        const End far = opposite(half.end);
        const int mover = moverAt(half, from.depth);
        const int left = target_ - from.depth - 1;
        const int spare = mover == noKind ? left - cursor_.estimate(far)
                                          : left / 2 - cursor_.needsOf(mover).to(far);
        const auto choose = [&](const ByEnd<Prospect>& prospects) {
            const Prospect& ahead = prospects[far];
            const Prospect& behind = prospects[half.end];
            return ahead.within(spare) & risingBy(most, ahead, behind) &
                   ~risingBy(least - 1, ahead, behind);
        };
        cursor_.forEachStep(mover, choose, [&](WordStep step, const ByEnd<Prospect>& prospects) {
            const int rise =
                2 + prospects[far].changeAt(step.to) - prospects[half.end].changeAt(step.to);
            visit(step, Place{from.depth + 1, from.rank + rise});
        });
    }

    /// Whether the cursor's position has no play to spare, yet needs one.
    bool isDeadEnd(const Half& half, Place place) const {
        const End far = opposite(half.end);
        return task_.countsPlays() && place.depth + cursor_.estimate(far) == target_ &&
               !mayFinishDirectly(board_, cursor_.position(), far);
    }

    void grow(Half& half) {
        lookups_.clear();
        for (const int last = std::min(half.trail.size(), half.expanded + batchSize);
             half.expanded < last; ++half.expanded) {
            const Place from = half.places[half.expanded];
            if (roomAt(from) < 0) {
                continue;
            }
            cursor_.standAt(half.trail.key(half.expanded));
            if (isDeadEnd(half, from)) {
                half.places[half.expanded].rank = deadEnd;
            } else {
                forEachStep(half, from, 0, roomAt(from), [&](WordStep step, Place to) {
                    lookups_.push_back(
                        {half.trail.prepare(cursor_.keyAfter(step)), half.expanded, to});
                });
            }
        }
        for (const Lookup& lookup : lookups_) {
            if (half.trail.add(lookup.probe, lookup.parent)) {
                half.places.push_back(lookup.place);
            }
        }
        task_.context().poll(1 + 2 * std::ssize(lookups_));
    }

    /// Whether a half holds all that can be reached from its end. The deepest states tell soonest.
    bool isClosed(const Half& half) {
        bool holdsAll = true;
        for (int id = half.trail.size() - 1; holdsAll && id >= 0; --id) {
            cursor_.standAt(half.trail.key(id));
            cursor_.forEachStep(moverAt(half, half.places[id].depth), Cursor::anywhere,
                                [&](WordStep step, const ByEnd<Prospect>&) {
                                    holdsAll =
                                        holdsAll &&
                                        half.trail.find(half.trail.prepare(cursor_.keyAfter(step)));
                                });
        }
        return holdsAll;
    }

    /// Whether the other half could hold a state that a solution passes here.
    bool couldMeet(Place place) const {
        const int shortest = task_.provedLength();
        return isInHalf({shortest - place.depth, 2 * shortest - place.rank});
    }

    /// The most that a step out of the half may raise the rank, for this side to look it up: the
    /// mean of its two ranks is below the target, or at it on the shallower side.
    int reachAt(Place from) const {
        return 2 * (target_ - from.rank) - (2 * from.depth < target_ ? 0 : 1);
    }

    void seekMeetings(Half& half) {
        const Half& other = half.end == Start ? halves_.back() : halves_.front();
        const auto lookUp = [&](Key key, Place place) {
            lookups_.push_back({other.trail.prepare(key), half.sought, place});
        };
        lookups_.clear();
        for (const int last = std::min(half.trail.size(), half.sought + 4 * batchSize);
             half.sought < last; ++half.sought) {
            const Place from = half.places[half.sought];
            if (from.rank != deadEnd && couldMeet(from)) {
                lookUp(cursor_.oppositeKeyOf(half.trail.key(half.sought)), from);
            }
            if (roomAt(from) < std::min(reachAt(from), steepestRise)) {
                cursor_.standAt(half.trail.key(half.sought));
                forEachStep(half, from, roomAt(from) + 1, reachAt(from),
                            [&](WordStep step, Place to) {
                                if (couldMeet(to)) {
                                    lookUp(cursor_.oppositeKeyAfter(step), to);
                                }
                            });
            }
        }
        for (const Lookup& lookup : lookups_) {
            const std::optional<int> met = other.trail.find(lookup.probe);
            if (met && lookup.place.depth + other.places[*met].depth < task_.lengthToBeat()) {
                const std::vector<Key> ours = half.trail.wayBack(lookup.parent);
                const std::vector<Key> theirs = other.trail.wayBack(*met);
                const bool isForward = half.end == Start;
                cursor_.offer(isForward ? ours : theirs, isForward ? theirs : ours);
            }
        }
        task_.context().poll(2 + 2 * std::ssize(lookups_));
    }

    /// Each target begins afresh, so it should cost about twice the last or more.
    void finishTarget() {
        if (!task_.context().best() &&
            std::ranges::any_of(halves_, [&](const Half& half) { return isClosed(half); })) {
            task_.context().proveImpossible(reason::noWay());
            return;
        }
        proveExhausted(task_, needs_, target_ + 1);
        if (size() < 2 * lastSize_) {
            stride_ *= 2;
        } else if (size() > 4 * lastSize_) {
            stride_ = (stride_ + 1) / 2;
        }
        lastSize_ = size();
        if (!task_.context().isSettled()) {
            aimAt(std::max(target_ + stride_ * task_.lengthStep(), task_.provedLength()));
        }
    }

    /// A long stride can land far beyond the optimum, where the halves are needlessly large.
    bool hasOvershot() const {
        return stride_ > 1 && target_ > task_.provedLength() && size() > 8 * lastSize_ + 100;
    }

    std::int64_t size() const {
        return std::int64_t{halves_.front().trail.size()} + halves_.back().trail.size();
    }

    const Task& task_;
    WordBoard board_;
    Cursor cursor_;
    Needs needs_;
    /// With a reversal, one half serves as both.
    std::deque<Half> halves_;
    std::vector<Lookup> lookups_;
    int target_ = 0;
    /// How many possible lengths lie between one target and the next.
    int stride_ = 1;
    std::int64_t lastSize_ = 0;
};

} // namespace

std::unique_ptr<Engine> halfwaySearch(const Task& task, Distances& distances) {
    std::optional<WordBoard> board = WordBoard::of(task);
    return board ? std::make_unique<HalfwaySearch>(task, std::move(*board), distances) : nullptr;
}

} // namespace caracole::swapping::words
