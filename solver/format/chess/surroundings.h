#pragma once

#include "solver/format/lines.h"
#include "solver/format/reading.h"

#include <set>

namespace caracole {

/// Looks at what stands beside a position in FEN, and raises a doubt about all that could be part
/// of its board or its task.
class Surroundings {
public:
    Surroundings(const Puzzle& puzzle, Interpretation& how) : puzzle_(puzzle), how_(how) {}

    void lookAtWords(const Line& line);
    void lookAtLines(LineReader lines);
    /// Call it last. Squares are harmless only if they just say where the pieces stand.
    void doubtSquares();

private:
    void lookForRanks(const Line& line, std::string_view text);
    void lookForSquares(const Line& line, std::string_view text);
    bool couldBeRank(std::string_view word) const;
    bool showsSamePosition(std::string_view diagram) const;

    const Puzzle& puzzle_;
    Interpretation& how_;
    std::set<Square> named_;
    Place firstNamed_;
};

/// Whether the text is only an arrow, or words such as "Goal:".
bool isGoalCaption(std::string_view text);
/// The same, or it has an arrow somewhere.
bool leadsToGoal(std::string_view text);

} // namespace caracole
