#pragma once

namespace caracole {

class Workspace;

/// What the step keys go through: the moves of the solution, or the steps of its explanation.
/// While presenting they go on from the question to the solution, to why, and to the next puzzle.
namespace stepping {

int step(Workspace& workspace);
int lastStep(Workspace& workspace);
void jumpTo(Workspace& workspace, int step);

/// The direction is 1 or -1.
bool canGo(Workspace& workspace, int direction);
void go(Workspace& workspace, int direction);

} // namespace stepping
} // namespace caracole
