#pragma once

#include "solver/model/men.h"
#include "solver/model/option.h"
#include "solver/search/outcome.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace caracole {

/// One kind of mark. A file lists its squares after `key`.
struct Mark : Figure {
    std::string key;
    /// The first version of the file format that has it.
    int since = 1;
};

/// The most men of one sort that a board may hold, in files and in the editor alike.
struct Quota {
    bool (*counts)(const Man&) = nullptr;
    int most = 0;
    Message refusal;
};

/// How a type takes the men that a puzzle's `Roster` adds.
struct Casting {
    Role (*roleOf)(const Definition&) = nullptr;
    bool takesNeutrals = false;
    /// Its usual men are the chessmen.
    bool isAlwaysChess = false;
    /// A mover that has no other beside it on the board is a walker.
    bool walksWhenAlone = false;
};

/// How moves are written and drawn.
enum class Notation {
    Moves,  ///< several pieces move: "b1-c3 a4-b2"
    Route,  ///< one piece walks: "b1 c3 e2"
    Ribbon, ///< a route that never crosses itself, drawn as one band
};

/// What a puzzle's rules state about themselves, so that shared code need not guess. The defaults
/// claim nothing.
struct Traits {
    enum class Unit { Moves, Plays, Squares };

    /// What a length counts. Of squares, the first is number 1.
    Unit unit = Unit::Moves;
    /// The men have a walker, so that a solution is a route. It follows from their table.
    bool hasOneWalker = false;
    /// Each step is at a right angle to the one before.
    bool mustTurn = false;
    /// No two moves meet, drawn as straight lines.
    bool isUncrossed = false;
    /// A route that counts squares must end where it began.
    bool mustClose = false;
    /// Every solution with one more hole is also one without it. A hole that shields a man from an
    /// attack breaks this.
    bool holesOnlyHinder = false;
    /// A solution survives a hole on any square that it neither lands on nor crosses. An aim that
    /// needs an open line breaks this.
    bool holesOnlyBlockMoves = false;

    /// No move may end where Black attacks a white man, or where White attacks a black one.
    bool blackGuards = false;
    bool whiteGuards = false;
    /// All solutions are equally long, so the question is only whether there is one.
    bool hasOneLength = false;
    /// No move ends on an empty square.
    bool everyMoveTakes = false;
    /// White hunts the prey, all of which must be taken unless one of the next two holds.
    bool seeksPrey = false;
    /// The aim is to attack the black king.
    bool givesCheck = false;
    /// The black men need not be taken.
    bool seeksOnlyStars = false;
    /// The hunter must end on his first square.
    bool returnsHome = false;
    /// The side that begins, where the two must move in turn.
    std::optional<Side> firstTurn{};
    /// The goal shows only some of the men.
    bool hasPartialGoal = false;
    /// How often one man may move.
    std::optional<int> movesEach{};

    bool countsSquares() const { return unit == Unit::Squares; }
    Notation notation() const {
        if (!hasOneWalker) {
            return Notation::Moves;
        }
        return mustTurn ? Notation::Ribbon : Notation::Route;
    }
};

/// Something that the generator scatters over a board, in an amount that people choose.
struct Ingredient {
    /// Its flag on the command line.
    std::string key;
    Message label;
    /// The men or marks that each one puts on the board.
    std::string symbols;
    int least = 0;
    int usual = 0;
    /// With 1, it is a switch.
    int most = 0;
    /// It is scattered among named chessmen too, who take the place of the other ingredients.
    bool joinsChessmen = false;
    /// In place of men: clues that leave one solution.
    bool isClues = false;
};

/// What the generator does differently while one rule has one value.
struct Variation {
    /// With no key, it always holds.
    std::string key{};
    std::string value{};
    /// The men that suit it, unless people name others: see `Recipe::chessmen`.
    std::string chessmen{};
    std::map<std::string, int, std::less<>> amounts{};
    /// A shorter puzzle is dull.
    int leastLength = 1;
    /// Every move takes something, so few boards drawn at random have a solution.
    bool alwaysTakes = false;
};

/// What generated puzzles are made of.
struct Recipe {
    /// The usual size.
    int rows = 6;
    int columns = 6;
    /// The men that every board has once.
    std::string staples{};
    std::vector<Ingredient> ingredients{};
    /// Unless people ask for a number of holes, the generator chooses one. Otherwise it makes none.
    bool choosesHoles = true;
    /// Where it chooses the holes, it makes one of every square that the solution leaves out.
    bool trimsToSolution = false;
    /// A good choice for people who want chessmen, in the letters of FEN. `X` and `x` move as the
    /// `piece` option says. Empty if the type takes no chessmen.
    std::string chessmen{};
    std::vector<Variation> variations{};
    /// The goal to paint for a board, where its rules need one. It must turn and mirror with it.
    std::optional<Board> (*goalFor)(const Puzzle&) = nullptr;
    /// Why these men make no puzzle, wherever they stand.
    std::optional<Message> (*whyPointless)(const Puzzle& sample) = nullptr;
};

/// All that the file reader, the command line and the window know about a puzzle type.
struct Description {
    /// The value of the `type` key.
    std::string id;
    Message name;
    /// The task in one sentence.
    Message task;
    Objective objective = Objective::Fewest;

    /// The usual ones, in the order of their brushes. Where a `piece` option is set, the movers
    /// become that piece.
    Men men{};
    /// Unset if it has no others.
    std::optional<Casting> casting{};
    /// Their symbols differ from those of the men.
    std::vector<Mark> marks{};
    bool takesClues = false;
    std::vector<Option> options{};
    /// No man counts towards two.
    std::vector<Quota> quotas{};
    Recipe recipe{};
    /// The first version of the file format that has it.
    int since = 1;

    const Mark* mark(char symbol) const {
        const auto found = std::ranges::find(marks, symbol, &Mark::symbol);
        return found == marks.end() ? nullptr : &*found;
    }
    const Option* option(std::string_view key) const {
        const auto found = std::ranges::find(options, key, &Option::key);
        return found == options.end() ? nullptr : &*found;
    }
    /// The one that counts this man, if any does.
    const Quota* quotaOf(const Man* man) const {
        const auto found = std::ranges::find_if(
            quotas, [&](const Quota& quota) { return man != nullptr && quota.counts(*man); });
        return found == quotas.end() ? nullptr : &*found;
    }
};

/// Counts the men of a board as it is read or painted.
class Headcount {
public:
    Headcount(const Description& type, Men men)
        : type_(&type), men_(std::move(men)), counts_(type.quotas.size()) {}

    /// Returns the quota that is passed once so many of this cell have come, or gone if negative.
    const Quota* add(char cell, int count = 1) {
        const Quota* quota = type_->quotaOf(men_.find(cell));
        if (quota == nullptr) {
            return nullptr;
        }
        int& total = counts_[quota - type_->quotas.data()];
        total += count;
        return total > quota->most ? quota : nullptr;
    }

private:
    const Description* type_;
    Men men_;
    std::vector<int> counts_;
};

} // namespace caracole
