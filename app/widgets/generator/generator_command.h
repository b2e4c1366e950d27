#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

void bindGenerator(const WindowParts& parts);

} // namespace caracole
