#pragma once

#include "app/control/workspace.h"

class QWidget;

namespace caracole {

/// Opens, beside the widget, a choice of every chessman and a way to define any other piece. The
/// choice becomes the brush. The puzzle's type must take more men.
void showManPicker(QWidget* anchor, Workspace& workspace);

} // namespace caracole
