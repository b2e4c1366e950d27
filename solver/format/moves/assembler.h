#pragma once

#include "solver/format/moves/move_scanner.h"
#include "solver/format/reading.h"
#include "solver/model/solution.h"
#include "solver/puzzles/description.h"

#include <functional>
#include <set>

namespace caracole {

/// Calls its argument for each square that a list names, in order.
using Stops = std::function<void(const std::function<void(const Stop&)>&)>;

/// Turns squares into moves, and can tell where one of the moves was written.
class MoveAssembler {
public:
    /// The words of the stops point into the lines.
    MoveAssembler(const LineReader& lines, Stops stops, Notation notation,
                  std::optional<Square> walker = {});

    /// Throws `InputError` on half a move.
    Solution solution() { return run(-1); }
    /// Makes them the solution of a reading whose problems are known, and replays it. Returns the
    /// step that breaks the rules, if one does. Further solutions of the same length become
    /// its `laterSolutions`. Throws `InputError` where legal moves have the letter of another
    /// piece.
    std::optional<int> answer(Reading& reading);

private:
    /// How a list ties its squares together.
    enum class Joins { None, Pairs, Chains };

    Joins findJoins();
    Solution run(int wantedStep);
    Place placeOf(int step);
    std::optional<int> judge(Reading& reading, int firstMove);
    /// The index of the move that would begin another solution after so many.
    int startAfter(int moves) const;
    void setApart(Reading& reading, int length);
    void refuseMisnamedPiece(const Puzzle& puzzle, int firstMove);
    void walkTo(const Stop& stop);
    void pairUp(const Stop& stop);
    InputError lacksEnd() const;
    Place placeOfWord(std::string_view word) const;

    LineReader lines_;
    Stops stops_;
    std::optional<Square> walker_;
    bool isRoute_;
    std::size_t stopCount_ = 0;
    Joins joins_;

    Solution solution_;
    /// For each move, the letter of the piece that is said to make it, or 0.
    std::string pieceLetters_;
    /// After so many moves a route names its square again. Elsewhere a false move would join two.
    std::set<int> restarts_;
    std::optional<Square> from_;
    /// Whether a move has begun and not ended.
    bool isPending_ = false;
    std::string_view latest_;
    std::string_view wantedWord_;
};

} // namespace caracole
