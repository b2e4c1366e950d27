#pragma once

#include "solver/engines/circuit/round_trip.h"
#include "solver/search/method.h"

#include <array>

namespace caracole::capture::method {

inline constexpr Method nearLegs{"capture-near-legs"};
inline constexpr Method detours{"capture-detours"};
inline constexpr Method orders{"capture-orders"};

inline constexpr std::array all{nearLegs, detours, orders, circuit::localSearch};

} // namespace caracole::capture::method
