#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

void bindClipboard(const WindowParts& parts);

} // namespace caracole
