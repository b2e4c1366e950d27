#pragma once

#include "app/widgets/window_parts.h"

namespace caracole {

/// Holds the board's views, and while presenting puts the lesson's words beside them.
QWidget* withCaption(QWidget* views, const WindowParts& parts);

} // namespace caracole
