#pragma once

#include "app/control/workspace.h"

class QWidget;

namespace caracole {

/// The line under the board while presenting. It shows and hides itself.
QWidget* makeCaption(Workspace& workspace);

} // namespace caracole
