#pragma once

#include "solver/format/hints.h"
#include "solver/format/input_error.h"
#include "solver/model/puzzle.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace caracole {

/// A text has more than one plausible reading.
class Doubt : public InputError {
public:
    /// The hint that would settle it. Only a change of the `Text` settles the last, and its
    /// question says which.
    enum class About { Type, Legend, Board, Piece, Text };

    Doubt(About subject, Place where, Message question)
        : InputError(where, std::move(question)), about(subject) {}

    About about;
    /// The likeliest legend.
    Legend guess;
    /// Reading its symbols as chessmen may settle it.
    bool couldBeChess = false;
};

/// How text that does not describe itself was understood.
struct Interpretation {
    enum class Source { LooseGrid, StepNumbers, Clues, Fen, MoveList };

    Source source = Source::LooseGrid;
    Legend legend{};
    /// Where the board begins.
    Place place{};
    /// Whether the symbols look like chessmen, and whether they were kept as such.
    bool couldBeChess = false;
    bool isChess = false;
    /// Whether the text itself says what its men are, as the PGN that Caracole writes does.
    bool isCertain = false;
    /// Whatever was skipped or assumed.
    std::vector<Message> remarks{};
    /// Set only where the hints allow it. Otherwise it is thrown.
    std::optional<Doubt> doubt{};

    /// Keeps the first doubt.
    void raise(Doubt::About about, Place place, Message question) {
        if (!doubt) {
            doubt.emplace(about, place, std::move(question));
        }
    }
};

/// A puzzle as it was read, with the faults that do not keep it from loading.
struct Reading {
    Puzzle puzzle;
    /// Its first problem: it can be edited, but not solved.
    std::optional<InputError> unfinished{};
    /// The first illegal move of its stored solution.
    std::optional<InputError> illegalMove{};
    /// Null for a puzzle file and for judge input.
    std::shared_ptr<Interpretation> interpretation{};
    std::string bookTitle{};
    /// Only for a malformed puzzle of a book: its lines. Then `unfinished` is their fault, and
    /// `puzzle` a blank.
    std::string malformedText{};
    /// The same puzzle again for each further solution in a list of moves.
    std::vector<Reading> laterSolutions{};

    bool isMalformed() const { return !malformedText.empty(); }
    void forgetMoves() {
        puzzle.solution = {};
        illegalMove.reset();
        laterSolutions.clear();
    }
};

/// Fills in `unfinished`.
void findProblem(Reading& reading, const std::function<Place(Square)>& placeOfSquare);

/// Fills in `illegalMove`, after `findProblem`. Step 0 is a route's first square.
void findIllegalMove(Reading& reading, const std::function<Place(int)>& placeOfStep);

/// With both kinds of fault, for a puzzle that has no text to point into.
Reading judged(Puzzle puzzle);

/// Gives a reading the same puzzle under other rules, and judges it and its moves anew. Only a
/// fault that it had before keeps its place.
void changeRules(Reading& reading, Puzzle changed);

} // namespace caracole
