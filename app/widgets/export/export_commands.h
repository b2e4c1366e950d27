#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

void bindExports(const WindowParts& parts);

} // namespace caracole
