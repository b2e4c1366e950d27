#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

/// The move graph beside the board. It shows and hides itself.
QWidget* makeGraphPane(const WindowParts& parts);

} // namespace caracole
