#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

/// Shows how each player did at the open book.
void showResults(const WindowParts& parts);

} // namespace caracole
