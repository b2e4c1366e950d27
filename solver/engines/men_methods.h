#pragma once

#include "solver/search/method.h"

#include <array>

/// The optional methods of the searches for puzzles with several kinds of men.
namespace caracole::men_method {

inline constexpr Method construction{"men-construction"};
inline constexpr Method obstacles{"men-obstacles"};
inline constexpr Method eager{"men-eager"};
inline constexpr Method tables{"men-tables"};

inline constexpr std::array all{construction, obstacles, eager, tables};

} // namespace caracole::men_method
