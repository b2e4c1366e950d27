#include "solver/format/genre.h"

#include <algorithm>

namespace caracole {
namespace {

Genre genreByRules(const PuzzleType& type) {
    const Puzzle blank{.type = type.description().id};
    const Traits traits = type.traits(blank);
    if (const auto& casting = type.description().casting; casting && casting->isAlwaysChess) {
        return Genre::Clearing;
    }
    if (!traits.hasOneWalker) {
        return type.goal(blank) ? Genre::Exchange : Genre::Other;
    }
    if (traits.countsSquares()) {
        return traits.mustTurn ? Genre::Loop : Genre::Tour;
    }
    return type.men(blank).symbols(Role::Prey).empty() ? Genre::Other : Genre::Hunt;
}

} // namespace

Genre genreOf(std::string_view id) {
    const PuzzleType* type = findType(id);
    const Genre genre = type != nullptr ? genreByRules(*type) : Genre::Other;
    return genre != Genre::Other && &typeFor(genre) == type ? genre : Genre::Other;
}

const PuzzleType& typeFor(Genre genre) {
    return **std::ranges::find_if(
        puzzleTypes(), [&](const PuzzleType* type) { return genreByRules(*type) == genre; });
}

} // namespace caracole
