#pragma once

#include "solver/study/argument/checking/ground.h"

/// The claims about men who must reach a goal.
namespace caracole::argument {

/// A route for each mover, in the reading order of their squares.
using Plan = std::vector<Walk>;

int totalOf(std::span<const Share> shares);
/// Calls `visit` with every plan for the shares' men that has at most `spare` moves more than they
/// need, for as long as it returns true. Returns whether it came to the end.
bool forEachPlan(const Ground& ground, std::span<const Share> shares, int spare,
                 const std::function<bool(const Plan&)>& visit);
bool isPartOf(const Jam& jam, const Plan& plan);
/// Whether two men with the board to themselves can both walk their routes. With `before`, the
/// first must make the one move, counted from 0, before the second makes the other.
bool canBothWalk(const Ground& ground, const Walk& one, const Walk& other,
                 std::optional<std::pair<int, int>> before = {});

int movesIn(const Plan& plan);
/// The cheapest way to bring a ring's men to their goal. Unset if their order differs.
std::optional<Plan> walksAround(const Ground& ground, const Squares& ring);
std::optional<int> movesAround(const Ground& ground, const Squares& ring);
/// The men along some squares.
std::string menAlong(const Squares& squares, const Board& board);
std::optional<int> lengthInTurns(const Ground& ground, std::span<const Share> shares);
std::optional<Plays> playsNeeded(const Ground& ground);

bool holds(const Share& claim, const Ground& ground);
bool holds(const Lane& claim, const Ground& ground);
/// The shares hold, and there is one for each kind of mover.
bool holds(const Plans& claim, const Ground& ground, std::span<const Share> shares);

} // namespace caracole::argument
