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

inline constexpr Method relaxing{"routes-relaxing"};
inline constexpr Method fillingDown{"routes-filling-down"};
inline constexpr Method fillingUp{"routes-filling-up"};

inline constexpr std::array forClues{relaxing, fillingDown, fillingUp};

} // namespace caracole::tour::method
