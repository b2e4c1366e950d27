#pragma once

#include "solver/search/method.h"

#include <array>

namespace caracole::tour::method {

inline constexpr Method firstRoute{"tour-first-route"};
inline constexpr Method greedyCover{"tour-greedy-cover"};
inline constexpr Method pushRelabel{"tour-push-relabel"};
inline constexpr Method weaving{"tour-weaving"};
inline constexpr Method branching{"tour-branching"};
inline constexpr Method cutting{"tour-cutting"};

inline constexpr std::array all{firstRoute, greedyCover, pushRelabel, weaving, branching, cutting};

} // namespace caracole::tour::method
