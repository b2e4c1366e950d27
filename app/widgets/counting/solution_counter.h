#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

/// Counts the optimal solutions and steps through them. It stands under the verdict.
QWidget* makeSolutionCounter(const WindowParts& parts);

} // namespace caracole
