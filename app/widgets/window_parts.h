#pragma once

class QWidget;

namespace caracole {

class Actions;
class BoardView;
class FileCommands;
class Settings;
class Workspace;

/// What a feature may use of the window that it is fitted to. The parts outlive the feature.
struct WindowParts {
    QWidget* window;
    const Actions& actions;
    Workspace& workspace;
    Settings& settings;
    BoardView& board;
    FileCommands& files;
};

} // namespace caracole
