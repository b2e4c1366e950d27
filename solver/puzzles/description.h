#pragma once

#include "solver/model/message.h"
#include "solver/model/option.h"
#include "solver/search/outcome.h"

#include <optional>
#include <string>
#include <vector>

namespace caracole {

/// What a letter looks like on the board.
struct Figure {
    enum class Shape {
        Mover, ///< the puzzle's own piece
        Pawn,
        Wall, ///< an obstacle that is no chessman
        King,
    };
    enum class Side { White, Black, Lettered };

    Shape shape = Shape::Mover;
    Side side = Side::White;
    /// It never moves, and nothing may land on it.
    bool blocks = false;
};

/// A letter that a puzzle type allows, besides the empty square and the hole.
struct Brush {
    char letter = 0;
    Message name;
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
    Notation notation = Notation::Route;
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
