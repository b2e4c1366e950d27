#pragma once

#include "solver/model/men.h"
#include "solver/model/option.h"
#include "solver/search/outcome.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace caracole {

/// One kind of mark. A file lists its squares after `key`.
struct Mark : Figure {
    std::string key;
};

/// The most men of one role that a board may hold, in files and in the editor alike.
struct Quota {
    Role role = Role::Mover;
    int most = 0;
    Message refusal;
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
    /// Every solution with one more hole is also one without it. A hole that shields a man from an
    /// attack breaks this.
    bool holesOnlyHinder = false;
    /// A solution survives a hole on any square that it neither lands on nor crosses. An aim that
    /// needs an open line breaks this.
    bool holesOnlyBlockMoves = false;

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
    /// The men that each one puts on the board.
    std::string symbols;
    int least = 0;
    int usual = 0;
    /// With 1, it is a switch.
    int most = 0;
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
    /// Their symbols differ from those of the men.
    std::vector<Mark> marks{};
    std::vector<Option> options{};
    std::optional<Quota> quota{};
    Recipe recipe{};

    const Mark* mark(char symbol) const {
        const auto found = std::ranges::find(marks, symbol, &Mark::symbol);
        return found == marks.end() ? nullptr : &*found;
    }
    const Option* option(std::string_view key) const {
        const auto found = std::ranges::find(options, key, &Option::key);
        return found == options.end() ? nullptr : &*found;
    }
    /// Every letter that a board with the usual men may hold.
    std::string letters() const { return std::string{letter::empty, letter::hole} + men.symbols(); }
    /// Whether the quota counts this cell.
    bool limits(char cell) const { return quota && men.is(cell, quota->role); }
};

} // namespace caracole
