#pragma once

#include "solver/search/method.h"

#include <array>

namespace caracole::swapping::method {

inline constexpr Method construction{"swap-construction"};
inline constexpr Method march{"swap-march"};
inline constexpr Method wandering{"swap-wandering"};
inline constexpr Method beam{"swap-beam"};
inline constexpr Method twoWay{"swap-two-way"};
inline constexpr Method rerouting{"swap-rerouting"};
inline constexpr Method negotiation{"swap-negotiation"};
inline constexpr Method moveCounts{"swap-move-counts"};

inline constexpr std::array all{construction, march,     wandering,   beam,
                                twoWay,       rerouting, negotiation, moveCounts};

} // namespace caracole::swapping::method
