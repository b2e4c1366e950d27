#pragma once

#include "solver/search/method.h"

#include <array>

namespace caracole::frontier::method {

inline constexpr Method ploughing{"routes-ploughing"};
inline constexpr Method windows{"routes-windows"};
inline constexpr Method sweeps{"routes-sweeps"};

inline constexpr std::array all{ploughing, windows, sweeps};

} // namespace caracole::frontier::method
