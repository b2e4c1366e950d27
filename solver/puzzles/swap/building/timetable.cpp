// Moves that share no square can be made in either order. That freedom is used to keep the turns
// and to avoid attacks: at each step one of the legal moves that are due is made, preferably one
// that many others wait for. A colour with no such move steps aside, and owes the step back.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/lineup.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

class Timetable {
public:
    Timetable(const Task& task, const Steps& moves, Random& random)
        : task_(task), moves_(moves), random_(random), lineup_(task),
          queues_(task.graph().size(), task.memory()), jobs_(task.memory()) {}

    void attempt() {
        constexpr int patience = 100;
        reset();
        Steps made(task_.memory());
        int leastOwed = owed_;
        int stalled = 0;
        for (int mover = task_.firstMover(); owed_ > 0; mover = nextMover(mover)) {
            stalled = owed_ < leastOwed ? 0 : stalled + 1;
            leastOwed = std::min(leastOwed, owed_);
            if (stalled > patience || std::ssize(made) + owed_ >= task_.lengthToBeat()) {
                return;
            }
            std::optional<Step> step = takeDueMove(mover);
            step = step ? step : stepAside(mover);
            if (!step) {
                return;
            }
            lineup_.play(*step);
            made.push_back(*step);
        }
        task_.offer(made);
    }

private:
    struct Job {
        Step move;
        /// The longest chain of moves that wait for it, itself included.
        int urgency;
    };

    template <typename Visit> void forEachSquare(Step move, Visit visit) const {
        visit(move.from);
        task_.forEachPassed(move, visit);
        visit(move.to);
    }

    void reset() {
        for (const Job& job : jobs_) {
            forEachSquare(job.move, [&](int node) { queues_[node].clear(); });
        }
        jobs_.clear();
        owed_ = 0;
        lineup_.arrange(task_.start());
        std::for_each(moves_.rbegin(), moves_.rend(), [&](Step move) { owe(move); });
    }

    /// Puts a move before all others on its squares.
    void owe(Step move) {
        task_.context().poll();
        int urgency = 1;
        forEachSquare(move, [&](int node) {
            urgency = std::max(urgency, 1 + urgencyAt(node));
            queues_[node].push_back(static_cast<int>(jobs_.size()));
        });
        jobs_.push_back({move, urgency});
        ++owed_;
    }

    int urgencyAt(int node) const {
        return queues_[node].empty() ? 0 : jobs_[queues_[node].back()].urgency;
    }

    bool isDue(int node, int mover) {
        if (queues_[node].empty() || (mover != noKind && lineup_.kindOn(node) != mover)) {
            return false;
        }
        const int job = queues_[node].back();
        const Step move = jobs_[job].move;
        bool isNext = move.from == node;
        forEachSquare(move, [&](int square) { isNext = isNext && queues_[square].back() == job; });
        return isNext && std::ranges::count(lineup_.landings(lineup_.pieceOn(node)), move.to) > 0;
    }

    std::optional<Step> takeDueMove(int mover) {
        constexpr int noise = 4;
        task_.context().poll(1 + task_.pieceCount() / 4);
        std::optional<Step> chosen;
        int highest = 0;
        for (int piece = 0; piece < task_.pieceCount(); ++piece) {
            const int node = lineup_.placement()[piece];
            const int priority = urgencyAt(node) + random_.below(noise);
            if (priority > highest && isDue(node, mover)) {
                highest = priority;
                chosen = jobs_[queues_[node].back()].move;
            }
        }
        if (chosen) {
            forEachSquare(*chosen, [&](int node) { queues_[node].pop_back(); });
            --owed_;
        }
        return chosen;
    }

    std::optional<Step> stepAside(int mover) {
        std::optional<Step> chosen;
        int seen = 0;
        for (int piece = 0; piece < task_.pieceCount(); ++piece) {
            if (mover != noKind && task_.kindOf(piece) != mover) {
                continue;
            }
            for (const int to : lineup_.landings(piece)) {
                if (random_.below(++seen) == 0) {
                    chosen = Step{lineup_.placement()[piece], to};
                }
            }
        }
        if (chosen) {
            owe(chosen->reversed());
        }
        return chosen;
    }

    const Task& task_;
    const Steps& moves_;
    Random& random_;
    Lineup lineup_;
    /// For each node the jobs that touch it, the next one last.
    std::pmr::vector<std::pmr::vector<int>> queues_;
    std::pmr::vector<Job> jobs_;
    int owed_ = 0;
};

bool keepsRules(const Task& task, const Steps& moves) {
    Lineup lineup(task);
    int mover = task.firstMover();
    for (const Step move : moves) {
        if ((mover != noKind && lineup.kindOn(move.from) != mover) ||
            std::ranges::count(lineup.landings(lineup.pieceOn(move.from)), move.to) == 0) {
            return false;
        }
        lineup.play(move);
        mover = nextMover(mover);
    }
    return true;
}

} // namespace

void offerFittedToRules(const Task& task, const Steps& moves, Random& random) {
    if (task.hasLocalMoves() || keepsRules(task, moves)) {
        task.offer(moves);
        return;
    }
    const int attempts = moves.size() < 2000 ? 16 : 2;
    Timetable timetable(task, moves, random);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        timetable.attempt();
    }
}

} // namespace caracole::swapping
