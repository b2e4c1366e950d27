#pragma once

#include "app/widgets/kit/actions.h"

class QMenu;
class QMenuBar;

namespace caracole {

void fillMenuBar(QMenuBar* bar, const Actions& actions, QMenu* recentFiles);
/// The ways to add puzzles to the book, and what can be done to those that are chosen.
QMenu* makeAddMenu(const Actions& actions, QWidget* parent);
QMenu* makePageMenu(const Actions& actions, QWidget* parent);

} // namespace caracole
