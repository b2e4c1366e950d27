#pragma once

class QMainWindow;

namespace caracole {

/// Lists the keys of every command in the window's menus, and those of the board.
void showShortcuts(QMainWindow* window);
void showAbout(QMainWindow* window);

} // namespace caracole
