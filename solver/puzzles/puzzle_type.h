#pragma once

#include "solver/model/game.h"
#include "solver/model/message.h"
#include "solver/model/puzzle.h"
#include "solver/puzzles/description.h"
#include "solver/search/context.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace caracole {

/// Which of a puzzle's counted solutions a setter would call one and the same, from the
/// strictest up.
enum class Likeness {
    None,
    /// A route and its reverse.
    Reversal,
    /// The same moves in any order.
    Reordering,
    /// That, or all of them taken back.
    ReorderingOrReversal,
};

/// When two solutions of a puzzle differ.
struct Convention {
    Message howCounted;
    Likeness likeness = Likeness::None;
    /// What it means that the solution is unique.
    Message uniqueness;
};

inline Message movesText(int count) {
    return pluralPhrase("PuzzleType", "%n move(s)").count(count);
}

class StateSpace;
struct Harvest;

/// A yes-or-no question that a puzzle type answers beside the optimum.
struct Finding {
    /// Its field in JSON.
    std::string key;
    /// Unset while undecided. One about the solution in hand is never undecided.
    std::optional<bool> answer;
    /// Empty if there is nothing worth saying.
    Message text;
    /// For a No: what a count of the optimal solutions must not be taken for.
    Message caveat{};
};

/// The one seam between a kind of puzzle and the rest of the program. It holds no state, so any
/// thread may use it. A type needs only its `Description` and `newGame`: the rest has defaults.
class PuzzleType {
public:
    virtual ~PuzzleType() = default;
    PuzzleType(const PuzzleType&) = delete;
    PuzzleType& operator=(const PuzzleType&) = delete;

    const Description& description() const { return description_; }

    /// What must be mended before the puzzle can be played or solved.
    std::vector<Message> problems(const Puzzle& puzzle) const;

    /// What to paint next, where a puzzle with no problems is solved before any move.
    virtual std::optional<Message> invitation(const Puzzle& /*puzzle*/) const {
        return std::nullopt;
    }
    /// The greatest length that the puzzle allows. It does not change the optimum.
    virtual std::optional<int> limit(const Puzzle& /*puzzle*/) const { return std::nullopt; }

    /// The usual men as the puzzle's options make them, and then those of its roster.
    Men men(const Puzzle& puzzle) const;
    /// The symbol of a man that can be painted any number of times. The puzzle's roster gains a
    /// letter for it if need be. Unset if the type has no such man, or every letter is taken.
    std::optional<char> enlist(Puzzle& puzzle, Side side, const Piece& piece) const;
    /// What can be painted, besides holes and empty squares: the men, and then the marks.
    std::vector<Figure> brushes(const Puzzle& puzzle) const;
    Traits traits(const Puzzle& puzzle) const;
    /// The position to reach, painted or implied, for a type that has one.
    virtual std::optional<Board> goal(const Puzzle& /*puzzle*/) const { return std::nullopt; }
    /// The type's name, or a truer one for this puzzle's men and aim.
    virtual Message name(const Puzzle& /*puzzle*/) const { return description_.name; }
    /// What the player must do on this board, in sentences that a child can read. It names every
    /// rule that is on, and none that is off.
    virtual Message task(const Puzzle& /*puzzle*/) const { return description_.task; }
    /// The same rules, as short phrases to show beside an answer.
    virtual std::vector<Message> rules(const Puzzle& puzzle) const;
    /// The pieces that move on its board: "Rook, Knight".
    Message moversText(const Puzzle& puzzle) const;
    /// A length with its unit: "16 moves".
    Message lengthText(const Puzzle& puzzle, int length) const;
    virtual std::vector<Finding> findings(const Puzzle& /*puzzle*/,
                                          const Outcome& /*outcome*/) const {
        return {};
    }

    /// It depends on the rules, and on whether the first square is fixed.
    virtual Convention convention(const Puzzle& puzzle) const;
    /// Why this is the optimum of no puzzle with the same rules, size and pieces, and at least as
    /// many holes, where simple arithmetic shows that.
    virtual std::optional<Message> whyNeverOptimal(const Puzzle& /*sample*/, int /*length*/) const {
        return std::nullopt;
    }

    /// The rest need a puzzle with no problems.
    virtual std::unique_ptr<Game> newGame(const Puzzle& puzzle) const = 0;
    /// The moves of a legal solution in an order that reads better, of which the first `fixedMoves`
    /// keep their places. Unset for a type that has no such order.
    virtual std::optional<Solution> readableOrder(const Puzzle& /*puzzle*/,
                                                  const Solution& /*solution*/,
                                                  std::size_t /*fixedMoves*/) const {
        return std::nullopt;
    }
    /// These two go by the specialised engine where one applies, and else by the general search.
    void search(const SearchStart& position, SearchContext& context) const;
    /// For counting the solutions, from a position with no move played. Null if it is too large, or
    /// has only a counter.
    std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context) const;
    /// Counts the solutions of the optimal length in an engine's own way, from such a position.
    using Counter = void (*)(const SearchStart&, int length, Harvest&, SearchContext&);
    /// Null if it has none.
    Counter counter(const Puzzle& puzzle) const;
    /// The general search, even where an engine applies.
    void searchByTheRules(const SearchStart& position, SearchContext& context) const;

protected:
    explicit PuzzleType(Description description);

    virtual Traits ownTraits(const Puzzle& /*puzzle*/) const { return {}; }

    struct Specialist {
        void (*search)(const SearchStart&, SearchContext&);
        /// It needs one of these two.
        std::unique_ptr<StateSpace> (*stateSpace)(const SearchStart&, SearchContext&) = nullptr;
        Counter counter = nullptr;
    };
    /// Unset unless a specialised engine knows every rule and man of this puzzle.
    virtual std::optional<Specialist> engineFor(const Puzzle& /*puzzle*/) const {
        return std::nullopt;
    }

    /// Problems beyond a second walker, which every type refuses.
    virtual std::vector<Message> ownProblems(const Puzzle& /*puzzle*/) const { return {}; }

private:
    Men tableFor(const std::optional<Piece>& piece, const Roster& roster) const;

    Description description_;
};

} // namespace caracole
