#pragma once

#include "app/control/settings.h"
#include "app/render/board_theme.h"
#include "app/widgets/kit/desktop_style.h"

namespace caracole {

const DesktopStyle& desktopStyle();

/// Gives the whole application its style, palette and style sheet.
void applyTheme(ThemeChoice choice);

/// Whether the application has the dark theme now.
bool isDarkTheme();
BoardTheme currentBoardTheme();

} // namespace caracole
