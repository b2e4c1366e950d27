#pragma once

#include "solver/model/game.h"
#include "solver/model/puzzle.h"
#include "solver/search/memory_budget.h"
#include "solver/search/method.h"
#include "solver/search/outcome.h"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>

namespace caracole {

/// Where a search starts: a puzzle with no problems, after some legal moves or none.
struct SearchStart {
    const Puzzle& puzzle;
    /// Every solution must begin with this. `first` is set whenever a walker is on the board.
    Solution played;
    /// The board after those moves.
    Board board;
    /// What those moves count already.
    int length = 0;
};

/// How another thread follows and stops a search.
struct Observer {
    const std::atomic<bool>* stop = nullptr;
    /// Called on the searching thread at each better solution or bound, and at the end.
    std::function<void(const Outcome&)> onProgress{};
    /// Filled in on the searching thread, so read it only after the search.
    MethodStatistics* statistics = nullptr;
    /// The search stops once this says so of what is known.
    std::function<bool(const Verdict&)> isEnough{};
};

/// All that a search sees of the world. It hands in solutions and bounds, and the verdict follows
/// from those, so a search that is cut short cannot claim a proof.
///
/// Solutions are whole and lengths are totals: both include any moves played before the search.
class SearchContext {
public:
    /// `start` is the puzzle before any move, and must outlive the context.
    SearchContext(const Game& start, Objective objective, Limits limits, Observer observer = {});

    /// Runs a search, and tells how it ended.
    Outcome run(const std::function<void()>& search);

    /// Counts work, and unwinds the search by an exception once it is stopped, out of time or
    /// settled. One unit is about one inner step of 10 to 100 ns. Call it at least every 10 ms.
    void poll(std::int64_t work = 1) {
        work_ += work;
        if (work_ >= nextCheck_) {
            check();
        }
    }
    /// The same without the exception, for a library's callback. Call `poll` once it has returned.
    bool shouldStop(std::int64_t work);

    /// The work so far. Schedule by this, never by the clock, so that runs repeat.
    std::int64_t work() const { return work_; }
    std::int64_t workLeft() const { return limits_.work - work_; }
    /// Runs the search of another puzzle as a part of this one, for at most so much work.
    Outcome runAside(const Game& start, std::int64_t work,
                     const std::function<void(SearchContext&)>& search);

    int threads() const { return limits_.threads; }
    MemoryBudget* memory() { return &memory_; }

    void switchOff(Method method) { methodsOff_.insert(method); }
    bool isOn(Method method) const { return !methodsOff_.contains(method); }
    MethodStatistics* statistics() const { return observer_.statistics; }

    /// Replays a solution, and keeps it if it is the best so far. It takes time in proportion to
    /// the board and the moves, so ask `wouldImprove` first.
    void offer(Solution solution) { offer(std::make_shared<const Solution>(std::move(solution))); }
    void offer(std::shared_ptr<const Solution> solution);
    /// The same for a person's moves, which are passed over if they are illegal or unfinished.
    void consider(const Solution& moves);
    /// No solution is better than `bound`. A weaker bound than the known one is ignored.
    void proveBound(int bound, Message why);
    /// No solution is better than the best so far; if there is none, the puzzle is impossible.
    void proveNoBetter(Message why);
    void proveImpossible(Message why);

    std::optional<int> best() const { return outcome_.length; }
    const Solution* bestSolution() const { return outcome_.solution.get(); }
    std::optional<int> bound() const { return outcome_.bound; }
    bool wouldImprove(int length) const;
    bool isSettled() const { return outcome_.isProved(); }

private:
    friend class Branch;

    void check();
    Ending pendingEnding() const;
    void finish(Ending ending, const std::string& fault = {});

    void learn(const Verdict& news, const char* contradiction);
    void publish();
    double elapsedSeconds() const;

    const Game& start_;
    Objective objective_;
    Limits limits_;
    Observer observer_;
    MemoryBudget memory_;
    std::set<Method> methodsOff_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::int64_t work_ = 0;
    std::int64_t nextCheck_ = 0;
    Outcome outcome_;
};

} // namespace caracole
