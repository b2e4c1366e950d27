#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

/// The legend under the board. It owns the board's overlays, and hides while there is none.
QWidget* makeOverlayBar(const WindowParts& parts);

} // namespace caracole
