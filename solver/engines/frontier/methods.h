#pragma once

#include "solver/search/method.h"

#include <array>

namespace caracole::frontier::method {

inline constexpr Method ploughing{"frontier-ploughing"};
inline constexpr Method windows{"frontier-windows"};
inline constexpr Method sweeps{"frontier-sweeps"};

inline constexpr std::array all{ploughing, windows, sweeps};

} // namespace caracole::frontier::method
