#pragma once

#include "solver/puzzles/registry.h"

namespace caracole {

/// What text that names no type can be recognised as. A type has its genre by its rules.
enum class Genre {
    Hunt,     ///< one walker takes prey
    Exchange, ///< men move until a goal stands
    Tour,     ///< a route counts its squares
    Loop,     ///< the same, and it must turn
    Other,
};

Genre genreOf(const PuzzleType& type);
/// `Other` too where no type has this id.
Genre genreOf(std::string_view id);

/// The first type of a genre other than `Other`.
const PuzzleType& typeFor(Genre genre);

inline bool visitsOnce(Genre genre) {
    return genre == Genre::Tour || genre == Genre::Loop;
}

} // namespace caracole
