#pragma once

class QWidget;

namespace caracole {

class Workspace;

/// A sample of a goal's marker, and what it means. It hides while the puzzle has no goal.
QWidget* makeGoalKey(Workspace& workspace);

} // namespace caracole
