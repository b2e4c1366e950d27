#pragma once

#include "solver/study/argument/checking/ground.h"

/// The claims about what men can reach and take.
namespace caracole::argument {

/// From a mover or a target of the position, for whichever man could make that leg.
int legLength(const Ground& ground, const Board& position, Square from, Square to);
/// Unset unless the length is counted in moves that each take one thing at most.
std::optional<int> capturesNeeded(const Ground& ground);
/// Whether the lengths that count are odd, if every move changes colour and that settles it.
std::optional<bool> parityOf(const Ground& ground, const Colouring& colours);
/// Whether a black man's attack on another square lasts for as long as he stands.
bool isLastingAttack(const Ground& ground, Move attack);

bool holds(const Sealed& claim, const Ground& ground);
bool holds(const Legs& claim, const Ground& ground, const Board& position);
bool holds(const Guarding& claim, const Ground& ground);

} // namespace caracole::argument
