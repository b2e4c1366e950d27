#pragma once

#include "solver/model/message.h"
#include "solver/model/option.h"
#include "solver/model/piece.h"
#include "solver/search/outcome.h"

#include <optional>
#include <string>
#include <vector>

namespace caracole {

/// What a letter looks like on the board.
struct Figure {
    enum class Shape {
        Piece, ///< the puzzle's own piece
        Pawn,
        Wall, ///< an obstacle that is no chessman
        King,
    };
    enum class Side { White, Black, Lettered };

    Shape shape = Shape::Piece;
    Side side = Side::White;
};

/// The part that a man plays in the rules.
enum class Role {
    Mover,
    Prey,     ///< it stands still, and ends a slider's move until it is taken
    Obstacle, ///< it stands still, and nothing may land on it
};

/// A letter that a puzzle type allows, besides the empty square and the hole.
struct Brush {
    char letter = 0;
    Message name;
    Role role = Role::Mover;
    Figure figure{};
    /// Painting it again moves it.
    bool isSingle = false;
};

/// The most squares that may hold some letters, in files and in the editor alike.
struct Quota {
    std::string letters;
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
    /// How the men move, whatever they look like.
    Piece piece{};
    /// One man makes every move, so that a solution is a route.
    bool hasOneWalker = false;
    /// Each step is at a right angle to the one before.
    bool mustTurn = false;
    /// Every solution with one more hole is also one without it. A hole that shields a man from an
    /// attack breaks this.
    bool holesOnlyHinder = false;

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
    /// What each one puts on the board.
    std::string letters;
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
    /// The letters that every board has once.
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

    std::vector<Brush> brushes{};
    std::vector<Option> options{};
    std::optional<Quota> quota{};
    Recipe recipe{};

    const Brush* brush(char letter) const;
    const Option* option(std::string_view key) const;
    /// Every letter that a board of this type may hold.
    std::string letters() const;
};

} // namespace caracole
