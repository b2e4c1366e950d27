#pragma once

#include "app/control/settings.h"
#include "app/render/board_theme.h"

namespace caracole {

/// Gives the whole application its style, palette and style sheet.
void applyTheme(ThemeChoice choice);

/// Whether the application has the dark theme now.
bool isDarkTheme();
BoardTheme currentBoardTheme();

} // namespace caracole
