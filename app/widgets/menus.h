#pragma once

#include "app/widgets/kit/actions.h"

class QMenu;
class QMenuBar;
class QToolBar;

namespace caracole {

void fillMenuBar(QMenuBar* bar, const Actions& actions, QMenu* recentFiles);
void fillToolBar(QToolBar* bar, const Actions& actions);

} // namespace caracole
