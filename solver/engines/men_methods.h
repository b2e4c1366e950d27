#pragma once

#include "solver/search/method.h"

#include <array>

namespace caracole {

/// The optional methods of the searches for puzzles with several kinds of men.
namespace men_method {

inline constexpr Method construction{"men-construction"};
inline constexpr Method obstacles{"men-obstacles"};
inline constexpr Method eager{"men-eager"};
inline constexpr Method tables{"men-tables"};

inline constexpr std::array all{construction, obstacles, eager, tables};

} // namespace men_method

} // namespace caracole
