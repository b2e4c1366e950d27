#pragma once

#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/book/bookmark.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/window_parts.h"

#include <QMainWindow>
#include <QSplitter>

#include <utility>
#include <vector>

namespace caracole {

class WelcomePanel;

/// What the command line asks of a new window.
struct Launch {
    QString path{};
    bool isBlank = false;
    bool isForPupil = false;
    std::optional<QString> player{};
};

/// Lays out the board and its panels, and routes what is aimed at the window as a whole.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both outlive the window, so that it is gone before any search is waited for.
    MainWindow(Workspace& workspace, Settings& settings);
    ~MainWindow() override;

    /// With nothing asked, it returns to where the person was, or else welcomes them.
    void start(const Launch& launch);
    FileCommands& files() { return files_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Use { Always, Commanding, Stepping, Welcoming, Playing, Solving, Explaining };

    WindowParts parts();
    void layOut();
    void setUpStatusBar();
    QMenu* makeRecentFilesMenu();
    void bindWindowActions();
    void setPresenting(bool isPresenting);
    void showFurniture();
    void showTitle();

    Workspace& workspace_;
    Settings& settings_;
    Actions actions_;
    FileCommands files_;
    BoardView* board_;
    QSplitter* splitter_;
    WelcomePanel* welcome_ = nullptr;
    Bookmark bookmark_;
    /// All that presenting hides, and when else it is wanted.
    std::vector<std::pair<QWidget*, Use>> furniture_;
    /// The side panels, with their least widths at the usual size of text.
    std::vector<std::pair<QWidget*, int>> panels_;
    double textScale_ = 1;
};

} // namespace caracole
