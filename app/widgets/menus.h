#pragma once

#include "app/widgets/kit/actions.h"

class QMenu;
class QMenuBar;

namespace caracole {

void fillMenuBar(QMenuBar* bar, const Actions& actions, QMenu* recentFiles);

} // namespace caracole
