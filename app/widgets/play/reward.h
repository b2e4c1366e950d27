#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

/// Once a puzzle is won: its stars, what would earn more, and where to go from here. It also
/// celebrates on the board. It shows and hides itself.
QWidget* makeReward(const WindowParts& parts);

} // namespace caracole
