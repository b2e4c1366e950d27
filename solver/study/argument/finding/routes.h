#pragma once

#include "solver/study/argument/checking/routes.h"

namespace caracole::argument {

/// The largest first, among those that hold the given ends.
Areas findAreas(const Ground& ground);
/// The best that it finds. It gives up looking once `isEnough` says so of a bound.
std::optional<Cut> findCut(const Area& area, const std::function<bool(int)>& isEnough);
/// Shows that no route has just this length.
std::optional<Forced> findForced(const Area& area, int length, const Colouring& colours);

} // namespace caracole::argument
