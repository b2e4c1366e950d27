#pragma once

class QString;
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

    /// Shows a line in the status bar for a few seconds.
    void tell(const QString& news) const;
};

// The features that are fitted to it.

/// The commands of playing by hand, and the locks that keep the puzzle and its answer safe
/// meanwhile.
void bindPlay(const WindowParts& parts);

/// Next, Previous, the course, and one more puzzle like this.
void bindCourse(const WindowParts& parts);
void bindClipboard(const WindowParts& parts);
/// Selecting, symmetry, Invert Holes and shapes from letters or pictures, with their locks.
void bindShapes(const WindowParts& parts);

/// Connects Export, Worksheet, Print and Copy as Image.
void bindExports(const WindowParts& parts);

void bindManual(const WindowParts& parts);
void bindGenerator(const WindowParts& parts);
/// The table over sizes.
void bindSizes(const WindowParts& parts);

/// The list of a book's puzzles, with the commands that change it. It shows and hides itself.
QWidget* makeBookPanel(const WindowParts& parts);
/// The notice that hands a book of cases to a contest program and tells where its output is wrong,
/// with the commands for both. It shows and hides itself.
QWidget* makeJudgeBar(const WindowParts& parts);
/// The legend under the board. It owns the board's overlays, and hides while there is none.
QWidget* makeOverlayBar(const WindowParts& parts);

/// The steps of the argument, with the commands that show and challenge it.
QWidget* makeWhyPanel(const WindowParts& parts);
/// The move graph beside the board. It shows and hides itself.
QWidget* makeGraphPane(const WindowParts& parts);

/// Counts the optimal solutions and steps through them. It stands under the verdict.
QWidget* makeSolutionCounter(const WindowParts& parts);

} // namespace caracole
