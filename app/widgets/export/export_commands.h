#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

/// Connects Export, Worksheet, Print and Copy as Image.
void bindExports(const WindowParts& parts);

} // namespace caracole
