#pragma once

#include "solver/puzzles/swap/task.h"

#include <algorithm>
#include <limits>

namespace caracole::swapping {

/// The moves of some of the pieces, which are legal while the others are off the board.
struct Plan {
    struct Entry {
        int piece = 0;
        Step move;
    };

    std::pmr::vector<Entry> entries;
    std::vector<bool> isOnBoard;

    int length() const { return static_cast<int>(entries.size()); }
};

/// From one moment to another, both included. Moment n lies just before a plan's move n.
struct Period {
    static constexpr int forever = std::numeric_limits<int>::max();

    int first = 0;
    int last = forever;

    Period within(Period other) const {
        return {std::max(first, other.first), std::min(last, other.last)};
    }
    bool isEmpty() const { return first > last; }
};

/// When a further piece could stand on each square without hindering a plan.
class Vacancies {
public:
    struct Vacancy {
        Period period;
        /// The same square's one before, or `none`.
        int earlier;
    };
    static constexpr int none = -1;

    explicit Vacancies(const Task& task);

    /// For a piece of this kind. Under `safe` it must not slide.
    void survey(const Plan& plan, int kind);

    /// Vacancies are numbered below this.
    int count() const { return static_cast<int>(vacancies_.size()); }
    const Vacancy& operator[](int vacancy) const { return vacancies_[vacancy]; }
    /// A square's latest vacancy. It may be empty, like any other.
    int latestOf(int node) const { return latest_[node]; }

private:
    void claim(int node, int moment);
    void release(int node, int moment);

    const Task& task_;
    /// Each node's first vacancy has the node's own number.
    std::pmr::vector<Vacancy> vacancies_;
    std::pmr::vector<int> latest_;
    /// How many pieces stand on each node, pass it or attack it.
    std::pmr::vector<int> claims_;
    std::pmr::vector<int> touched_;
};

} // namespace caracole::swapping
