#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

/// The commands of playing by hand, and the locks that keep the puzzle and its answer safe
/// meanwhile.
void bindPlay(const WindowParts& parts);

} // namespace caracole
