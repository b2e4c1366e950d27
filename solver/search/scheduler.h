#pragma once

#include "solver/search/branch.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace caracole {

/// Gives a method one turn, and counts it in the statistics. Returns false if it is switched off.
bool runMethod(Method method, SearchContext& context, const std::function<void()>& turn);

/// A method's claim on the work.
struct Share {
    Method method;
    /// Its part of the work, in proportion to the others'.
    int weight = 1;
    /// It waits until the others have had this much work for each unit of their weight.
    std::int64_t delay = 0;
    /// So many of its turns come first, whatever they cost.
    int openingTurns = 0;
};

/// Shares a search's work among its methods. It goes by work counts alone, so runs repeat.
///
/// Methods that go on where they left off take turns by `runNext`. Methods that begin afresh each
/// time, and so need ever longer turns, take them by `runRound`.
///
/// Where all the methods stand apart, `runNext` runs them side by side once the search has lasted.
/// They meet at work counts, and only there learn of each other's solutions and bounds. So the
/// search takes the same course on any number of threads.
class Scheduler {
public:
    /// The work, of about 50 ms, from which methods run side by side.
    static constexpr std::int64_t workAlone = 1'500'000;

    /// Does about so much work, or one step if that cannot be divided. Returns whether the method
    /// has more to do. If not, it is destroyed with all that it holds.
    using Turn = std::function<bool(std::int64_t work)>;
    /// Sets a method up in the context that it is to use for everything.
    using MakeTurn = std::function<Turn(SearchContext& own)>;

    explicit Scheduler(SearchContext& context) : context_(context) {}

    /// A method that is switched off is left out. Among equals, the one added first goes first.
    void add(Share share, Turn turn);
    /// The same for a method that stands apart: it shares only constant data with the others, and
    /// is set up in its first turn. Only `runNext` can run it.
    void addApart(Share share, MakeTurn makeTurn);

    /// Gives a short turn to the method that is furthest behind its share, or one to each up to
    /// their next meeting. One that runs out of memory is dropped, so that the others can go on.
    void runNext();
    /// Gives each method in order `effort` times its weight, until `isDone`. Delays and opening
    /// turns play no part.
    void runRound(std::int64_t effort, const std::function<bool()>& isDone);

    bool hasMethodsLeft() const { return !entries_.empty(); }
    /// Whether `runNext` has dropped a method for lack of memory.
    bool wasStarved() const { return wasStarved_; }
    /// The work of all turns so far.
    std::int64_t work() const { return work_; }

private:
    struct Entry {
        Share share;
        MakeTurn makeTurn{};
        std::unique_ptr<Branch> branch{};
        Turn turn{};
        int turns = 0;
        /// Its work so far, divided by its weight.
        std::int64_t spent = 0;
        bool isFinished = false;

        std::int64_t lead() const { return share.delay + spent; }
        void takeTurn(std::int64_t work, SearchContext& context);
    };
    /// A turn for a method that stands apart.
    struct Leg {
        Entry* entry;
        std::int64_t work;
    };

    void run(Entry& entry, std::int64_t work);
    bool isTimeToPart() const;
    std::vector<Leg> legsToNextMeeting() const;
    void runApart(std::span<const Leg> legs);
    void shareMemory(std::span<const Leg> legs);
    std::size_t runOnThreads(std::span<const Leg> legs) const;
    void meet(std::span<const Leg> legs);
    void dropFinished();

    SearchContext& context_;
    std::vector<std::unique_ptr<Entry>> entries_;
    std::int64_t work_ = 0;
    bool wasStarved_ = false;
};

} // namespace caracole
