#pragma once

#include "solver/puzzles/swap/assignment.h"
#include "solver/puzzles/swap/mixed/pattern.h"

#include <deque>
#include <optional>
#include <vector>

namespace caracole::swapping {

/// How many moves or plays a crowd still needs at least. At first each kind's men are assigned to
/// its goals as cheaply as can be. Sharpening puts the kinds into ever larger patterns.
class Outlook {
public:
    explicit Outlook(const Crowd& crowd);

    /// Takes note of the crowd's position, whose men must be in order. The rest tell of that.
    void update();
    int now() const;
    /// After a move, or a whole play.
    int after(int man, int to);
    /// Before any sharpening: a goal that would be left over even on an empty board, and its kind.
    std::optional<std::pair<int, int>> findUnreachableGoal() const;

    std::optional<std::int64_t> costOfSharpening() const;
    void sharpen();

private:
    /// The kinds of each plain pattern, and those of the one with gaps.
    struct Plan {
        std::vector<std::vector<int>> plain;
        std::vector<int> withGaps;
        double size = 0;

        bool operator==(const Plan&) const = default;
    };

    Plan planWithin(double mostEntries) const;
    void planNext();
    int noWay() const { return static_cast<int>(crowd_.floor().size()) + 1; }

    const Crowd& crowd_;
    /// From every cell to each goal, kind by kind, and a table of zeros for the men with no goal.
    std::deque<std::pmr::vector<int>> distances_;
    /// By kind. A kind with no goal has neither.
    std::vector<std::optional<Assignment>> assignments_;
    std::vector<Pattern*> patternOf_;
    std::deque<Pattern> patterns_;
    std::optional<Pattern> withGaps_;
    int total_ = 0;
    bool hasWay_ = true;

    Plan plan_;
    std::optional<Plan> next_;
};

} // namespace caracole::swapping
