#pragma once

#include "solver/puzzles/swap/distances.h"
#include "solver/puzzles/swap/rerouting/vacancies.h"
#include "solver/search/random.h"

namespace caracole::swapping {

/// Threads one more piece through a plan, in as few moves as the plan's own moves allow.
class Router {
public:
    Router(const Task& task, Distances& distances, Random& random);

    /// The piece must be off the board. Returns the target that it ends on, or nothing if it would
    /// need more than `mostMoves`; then the plan is unchanged.
    std::optional<int> insert(Plan& plan, int piece, std::span<const int> targets, int mostMoves);

private:
    static constexpr int noArrival = -1;

    /// The piece comes to a node, at any moment of a period, and may stay while the vacancy lasts.
    struct Arrival {
        int node = 0;
        int vacancy = 0;
        Period period;
        int moves = 0;
        int previous = noArrival;
    };
    /// A move under way, which is possible at any moment of the period.
    struct Flight {
        Square square;
        Period period;
    };

    std::optional<int> search(int start);
    void fly(int origin, Offset direction);
    void arrive(const Arrival& arrival);
    void splice(Plan& plan, int piece, int lastArrival);

    const Task& task_;
    Distances& distances_;
    Random& random_;
    std::vector<Offset> directions_;
    Vacancies vacancies_;

    std::vector<std::span<const int>> toTargets_;
    int mostMoves_ = 0;
    std::pmr::vector<Arrival> arrivals_;
    /// For each vacancy, the first moment of any arrival so far.
    std::pmr::vector<int> earliest_;
    std::pmr::vector<Flight> flights_;
};

} // namespace caracole::swapping
