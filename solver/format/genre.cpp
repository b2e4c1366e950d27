#include "solver/format/genre.h"

#include <algorithm>

namespace caracole {

Genre genreOf(const PuzzleType& type) {
    const Puzzle blank{.type = type.description().id};
    const Traits traits = type.traits(blank);
    if (!traits.hasOneWalker) {
        return type.goal(blank) ? Genre::Exchange : Genre::Other;
    }
    if (traits.countsSquares()) {
        return traits.mustTurn ? Genre::Loop : Genre::Tour;
    }
    return type.men(blank).symbols(Role::Prey).empty() ? Genre::Other : Genre::Hunt;
}

Genre genreOf(std::string_view id) {
    const PuzzleType* type = findType(id);
    return type != nullptr ? genreOf(*type) : Genre::Other;
}

const PuzzleType& typeFor(Genre genre) {
    return **std::ranges::find_if(puzzleTypes(),
                                  [&](const PuzzleType* type) { return genreOf(*type) == genre; });
}

} // namespace caracole
