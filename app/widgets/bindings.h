#pragma once

#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/widgets/kit/actions.h"

/// These give actions their effect on the workspace, and keep them enabled and checked to match.
namespace caracole {

void bindEditing(const Actions& actions, Workspace& workspace);
void bindSolving(const Actions& actions, Workspace& workspace);
void bindPlayback(const Actions& actions, Workspace& workspace);
void bindSettings(const Actions& actions, Workspace& workspace, Settings& settings);

} // namespace caracole
