#pragma once

#include "solver/search/method.h"

#include <array>

namespace caracole::loop::method {

inline constexpr Method combs{"loop-combs"};
inline constexpr Method proving{"loop-proving"};
inline constexpr Method beam{"loop-beam"};
inline constexpr Method improving{"loop-improving"};
inline constexpr Method detours{"loop-detours"};
inline constexpr Method teeth{"loop-teeth"};
inline constexpr Method windows{"loop-windows"};

inline constexpr std::array all{combs, proving, beam, improving, detours, teeth, windows};

} // namespace caracole::loop::method
