#pragma once

class QMainWindow;

namespace caracole {

struct Puzzle;

/// Lists the keys of every command in the window's menus, and those of the board.
void showShortcuts(QMainWindow* window);
void showRules(QMainWindow* window, const Puzzle& puzzle);
void showAbout(QMainWindow* window);

} // namespace caracole
