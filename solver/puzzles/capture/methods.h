#pragma once

#include "solver/engines/circuit/round_trip.h"
#include "solver/search/method.h"

#include <array>

namespace caracole::capture::method {

inline constexpr Method nearLegs{"capture-near-legs"};
inline constexpr Method sliderBound{"capture-slider-bound"};
inline constexpr Method detours{"capture-detours"};
inline constexpr Method beam{"capture-beam"};
inline constexpr Method beamTable{"capture-beam-table"};

inline constexpr std::array all{nearLegs, sliderBound, detours,
                                beam,     beamTable,   circuit::localSearch};

} // namespace caracole::capture::method
