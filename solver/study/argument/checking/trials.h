#pragma once

#include "solver/study/argument/checking/ground.h"

#include <memory>

/// The claim that all play has been tried. It knows the puzzle only through its `Game`.
namespace caracole::argument {

/// A position, and the line that led to it.
struct Reached {
    Solution line;
    std::shared_ptr<const Game> game;

    std::vector<std::uint64_t> state() const;
};

/// Null if the line is illegal, or if a route's first square is still to be chosen.
std::optional<Reached> reach(const Ground& ground, const Solution& line);
/// The positions one move on. For a lone hunter, they are those after the next capture or the
/// finish, each by its shortest way.
std::vector<Reached> waysOn(const Ground& ground, const Reached& from);

bool holds(const Trials& claim, const Ground& ground);

} // namespace caracole::argument
