#pragma once

#include "solver/puzzles/swap/move_counts/cut_finder.h"
#include "solver/search/random.h"

namespace caracole::swapping {

/// Together, these arcs are made at least `lower` and at most `upper` times.
struct Quantity {
    std::vector<int> arcs;
    double lower = 0;
    double upper = lp::infinity;
};

/// What one branch of the search assumes.
using Assumption = std::vector<Quantity>;

/// The linear program on how often each move is made: as few moves as possible, while on each
/// square the arrivals and departures of each kind turn its start into its goal.
class Relaxation {
public:
    Relaxation(const Task& task, const Arcs& arcs);

    /// Drops all assumptions, and from now on asks for a solution of at most this length.
    void aimAt(int length);
    /// Drops the assumptions of this depth and deeper, and makes a new one. Depths begin at 1.
    void assume(int depth, const Assumption& assumption);
    /// Breaks the ties between equally short solutions in a new way.
    void shake(Random& random);
    void addCuts(std::vector<lp::Row> cuts);

    enum class Result { Open, Refuted, Failed };
    /// `Refuted` is proved: under the assumptions there is no solution as short as wanted.
    Result solve();

    /// These hold after `Result::Open`.
    const Point& point() const { return point_; }
    /// The most often that an arc may be made.
    double upper(int arc) const { return program_.upper(arc); }

private:
    struct Range {
        int arc = 0;
        double lower = 0;
        double upper = lp::infinity;
    };
    struct Undo {
        int depth;
        Range range;
    };

    void addBalanceRows();
    void addTurnRows();
    void retractTo(int depth);
    void narrow(Range range);
    void narrowByReducedCosts();
    void dropIdleCuts();

    const Task& task_;
    const Arcs& arcs_;
    lp::LinearProgram program_;
    int target_ = 0;
    int depth_ = 0;
    std::pmr::vector<Undo> trail_;

    /// About each row after the fixed ones.
    struct AddedRow {
        /// Of its assumption; 0 for a cut, which always holds.
        int depth = 0;
        int idleSolves = 0;
    };
    int fixedRows_ = 0;
    std::vector<AddedRow> addedRows_;

    Point point_;
    double bound_ = 0;
};

} // namespace caracole::swapping
