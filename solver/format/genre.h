#pragma once

#include "solver/puzzles/registry.h"

namespace caracole {

/// What text that names no type can be recognised as.
enum class Genre {
    Hunt,     ///< one walker takes prey
    Exchange, ///< men move until a goal stands
    Tour,     ///< a route counts its squares
    Loop,     ///< the same, and it must turn
    Clearing, ///< chessmen take one another
    Other,
};

/// A genre belongs to the first type that has such rules. Any other id is `Other`.
Genre genreOf(std::string_view id);

/// For any genre but `Other`.
const PuzzleType& typeFor(Genre genre);

inline bool visitsOnce(Genre genre) {
    return genre == Genre::Tour || genre == Genre::Loop;
}

} // namespace caracole
