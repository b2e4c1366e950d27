#pragma once

#include "solver/search/method.h"

#include <array>

namespace caracole::tour::method {

inline constexpr Method firstRoute{"tour-first-route"};
inline constexpr Method weaving{"tour-weaving"};
inline constexpr Method branching{"tour-branching"};
inline constexpr Method cutting{"tour-cutting"};

inline constexpr std::array all{firstRoute, weaving, branching, cutting};

} // namespace caracole::tour::method
