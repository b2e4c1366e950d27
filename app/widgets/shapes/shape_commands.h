#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

/// Copy and Paste try these first. Each returns whether there was a selection for it.
bool copySelection(const WindowParts& parts);
bool pasteSelection(const WindowParts& parts);

} // namespace caracole
