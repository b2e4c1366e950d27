#pragma once

#include "solver/study/generator/generator.h"
#include "solver/study/generator/hardest.h"

#include <string>

/// The comment lines that say what is known of a generated puzzle. They are in English, so that a
/// seed gives the same text in every locale.
namespace caracole::generator {

/// For the puzzle with this index among those of a request.
std::string commentsOn(const Generated& found, int index, const Request& request);
/// For the puzzle with this index among the best.
std::string commentsOn(const Ranking& ranking, std::size_t place);

/// Drops those lines from a puzzle whose question has changed, since they are no longer true.
/// People's own comments stay, and so do all that the change itself has brought.
void dropGeneratedComments(const Puzzle& before, Puzzle& after);

} // namespace caracole::generator
