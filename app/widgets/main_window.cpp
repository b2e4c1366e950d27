#include "app/widgets/main_window.h"

#include "app/common/wording.h"
#include "app/control/book_edits.h"
#include "app/widgets/answer/answer_panel.h"
#include "app/widgets/bindings.h"
#include "app/widgets/dialogs/forms.h"
#include "app/widgets/help/help.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "app/widgets/kit/key_priority.h"
#include "app/widgets/menus.h"
#include "app/widgets/panels/caption.h"
#include "app/widgets/panels/puzzle_panel.h"
#include "app/widgets/panels/tool_bar.h"
#include "app/widgets/panels/transport_bar.h"
#include "app/widgets/play/play_panel.h"
#include "app/widgets/play/welcome_panel.h"
#include "app/widgets/window_parts.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QScreen>
#include <QStatusBar>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>

namespace caracole {
namespace {

constexpr int roomForTitleBar = 48;

QWidget* stacked(const QWidgetList& widgets, QWidget* stretched,
                 QBoxLayout::Direction direction = QBoxLayout::TopToBottom) {
    auto* stack = new QWidget;
    auto* column = new QBoxLayout(direction, stack);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets) {
        column->addWidget(widget, widget == stretched ? 1 : 0);
    }
    return stack;
}

/// Text grows in steps, once a window has more lines and columns than the panels need.
double textScaleFor(const QWidget& window) {
    const double line = window.fontMetrics().height();
    const double room = std::min(window.width() / (96 * line), window.height() / (50 * line));
    return std::clamp(std::floor(room * 10) / 10, 1.0, 1.6);
}

} // namespace

void WindowParts::tell(const QString& news) const {
    constexpr int milliseconds = 6000;
    static_cast<QMainWindow*>(window)->statusBar()->showMessage(news, milliseconds);
}

MainWindow::MainWindow(Workspace& workspace, Settings& settings)
    : workspace_(workspace), settings_(settings), actions_(this), files_(this, workspace, settings),
      board_(new BoardView(workspace)), splitter_(new QSplitter), bookmark_(parts()) {
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    bindSettings(actions_, workspace, settings);
    bindEditing(actions_, workspace);
    bindSolving(actions_, workspace);
    bindPlayback(actions_, workspace);
    bindWindowActions();
    bindPlay(parts());
    bindCourse(parts());
    bindClipboard(parts());
    bindShapes(parts());
    bindExports(parts());
    bindGenerator(parts());
    bindSizes(parts());
    bindManual(parts());
    letControlsKeepTheirKeys(this);
    layOut();
    setUpStatusBar();

    connect(&files_, &FileCommands::fileChanged, this, &MainWindow::showTitle);
    connect(&workspace.document(), &Document::changed, this, &MainWindow::showTitle);
    connect(&workspace.document().history(), &QUndoStack::cleanChanged, this,
            &MainWindow::showTitle);
    connect(&workspace, &Workspace::modeChanged, this, &MainWindow::showFurniture);
    showFurniture();
    showTitle();

    resize(QSize(1200, 800).boundedTo(screen()->availableSize() - QSize(0, roomForTitleBar)));
    restoreGeometry(settings.get(setting::geometry));
    splitter_->restoreState(settings.get(setting::panels));
    board_->setFocus();
}

// The board ends its stroke when it loses the focus, and that must not reach a half-gone window.
MainWindow::~MainWindow() {
    workspace_.editor().release();
}

void MainWindow::start(const Launch& launch) {
    files_.adopt(Book::of(launch.isBlank ? blankLike(firstExample()) : firstExample()), false);
    const bool isFree = launch.path.isEmpty() && !launch.isBlank;
    if (isFree && bookmark_.exists()) {
        bookmark_.goBack();
    } else if (isFree && !launch.isForPupil) {
        workspace_.setMode(Mode::Play);
        welcome_->greet();
    }
    if (launch.isForPupil) {
        workspace_.setForPupil(true);
    }
    if (launch.player) {
        settings_.set(setting::playerName(workspace_.isForPupil()), *launch.player);
        workspace_.setPlayerName(*launch.player);
    }
    files_.offerOrphan();
    if (launch.path.isEmpty()) {
        bookmark_.beginNoting();
        return;
    }
    const auto arrive = [this] {
        if (workspace_.isForPupil()) {
            workspace_.setForPupil(true); // this book may have nothing to play
            workspace_.turnTo(workspace_.firstUnsolvedPage().value_or(0));
        }
        bookmark_.beginNoting();
    };
    connect(&files_, &FileCommands::fileChanged, this, arrive, Qt::SingleShotConnection);
    // A dialog about the file needs the window to be there.
    QTimer::singleShot(0, this, [this, path = launch.path] { files_.open(path); });
}

// A progress bar or the status bar repaints at once, and Qt then paints every view that is due. In
// the midst of a change, such a view would draw its old state against the new puzzle.
bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::UpdateRequest && workspace_.document().isChanging()) {
        QCoreApplication::postEvent(this, new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_.prepareToClose()) {
        event->ignore();
        return;
    }
    workspace_.solver().stop();
    workspace_.scorekeeper().save();
    bookmark_.note();
    if (!workspace_.isPresenting()) {
        settings_.set(setting::geometry, saveGeometry());
        settings_.set(setting::panels, splitter_->saveState());
    }
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    const double scale = textScaleFor(*this);
    if (std::exchange(textScale_, scale) == scale) {
        return;
    }
    // The wider panels must not keep the window from being made small again in one step.
    setMinimumWidth(scale > 1 ? 1 : 0);
    for (const auto& [panel, width] : panels_) {
        panel->setMinimumWidth(qRound(width * scale));
        setTextScale(*panel, scale);
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        QMainWindow::keyPressEvent(event);
    } else if (workspace_.isPresenting()) {
        actions_.present->trigger();
    } else if (workspace_.mode() == Mode::Why && !actions_.stop->isEnabled()) {
        workspace_.setMode(Mode::Edit);
    } else {
        actions_.stop->trigger();
        board_->setFocus();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // A row that is dragged past the end of the list is not meant to be copied.
    if (!workspace_.isForPupil() && event->source() == nullptr &&
        FileCommands::canTake(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.take(*event->mimeData());
}

WindowParts MainWindow::parts() {
    return {this, actions_, workspace_, settings_, *board_, files_};
}

void MainWindow::layOut() {
    fillMenuBar(menuBar(), actions_, makeRecentFilesMenu());
    auto* toolBar = new ToolBar(actions_);
    addToolBar(toolBar);

    auto* puzzlePanel = new PuzzlePanel(workspace_, actions_);
    auto* answerPanel = new AnswerPanel(workspace_, makeSolutionCounter(parts()));
    answerPanel->offerForMoves(actions_.journey,
                               {actions_.copyMoves, actions_.copyGroupedMoves, actions_.copySteps});
    auto* transport = new TransportBar(workspace_, settings_, actions_);
    connect(puzzlePanel, &PuzzlePanel::entryFinished, board_, qOverload<>(&QWidget::setFocus));

    splitter_->addWidget(puzzlePanel);
    auto* views = new QSplitter;
    views->setChildrenCollapsible(false);
    views->setHandleWidth(1);
    views->addWidget(stacked({board_, makeOverlayBar(parts())}, board_));
    views->addWidget(makeGraphPane(parts()));
    views->setSizes({QWIDGETSIZE_MAX, QWIDGETSIZE_MAX});
    splitter_->addWidget(withCaption(views, parts()));
    auto* playPanel = new PlayPanel(parts());
    welcome_ = new WelcomePanel(parts());
    welcome_->setMinimumWidth(answerPanel->minimumWidth());
    connect(welcome_, &WelcomePanel::wantedChanged, this, &MainWindow::showFurniture);
    playPanel->setMinimumWidth(answerPanel->minimumWidth());
    QWidget* whyPanel = makeWhyPanel(parts());
    splitter_->addWidget(stacked({answerPanel, playPanel, whyPanel, welcome_}, nullptr));
    splitter_->setStretchFactor(1, 1);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    whyPanel->hide(); // or all the panels on its side would begin as wide as it is
    splitter_->setSizes({puzzlePanel->minimumWidth(), 1, answerPanel->minimumWidth()});
    QWidget* bookPanel = makeBookPanel(parts());
    QWidget* desk = stacked({splitter_, transport}, splitter_);
    QWidget* row = stacked({bookPanel, desk}, desk, QBoxLayout::LeftToRight);
    setCentralWidget(stacked(files_.noticeBars() + QWidgetList{makeJudgeBar(parts()), row}, row));
    for (QWidget* panel :
         QWidgetList{bookPanel, puzzlePanel, answerPanel, playPanel, whyPanel, welcome_}) {
        panels_.emplace_back(panel, panel->minimumWidth());
    }
    furniture_ = {{menuBar(), Use::Commanding},        {toolBar, Use::Commanding},
                  {welcome_, Use::Welcoming},          {statusBar(), Use::Always},
                  {splitter_->widget(2), Use::Always}, {puzzlePanel, Use::Solving},
                  {answerPanel, Use::Solving},         {whyPanel, Use::Explaining},
                  {transport, Use::Stepping},          {playPanel, Use::Playing}};
}

void MainWindow::setUpStatusBar() {
    QLabel* hint = plainLabel({}, "muted");
    QLabel* square = plainLabel({}, "muted");
    hint->setMinimumWidth(1);
    hint->setIndent(12);
    square->setIndent(12);
    square->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(square);

    const auto showHint = [this, hint] { hint->setText(workspace_.activity().instructions()); };
    showHint();
    connect(&workspace_, &Workspace::modeChanged, this, showHint);
    connect(&workspace_.editor(), &Editor::choiceChanged, this, showHint);
    connect(&workspace_.editor().selection(), &Selection::changed, this, showHint);
    connect(&workspace_.document(), &Document::questionChanged, this, showHint);
    connect(&workspace_.document(), &Document::changed, statusBar(), &QStatusBar::clearMessage);
    connect(board_, &BoardView::pointedAt, square, &QLabel::setText);
    connect(&workspace_.editor(), &Editor::refused, this,
            [this](const Message& why) { parts().tell(translated(why)); });
    connect(&files_, &FileCommands::saved, this, [this](const QString& path) {
        parts().tell(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

QMenu* MainWindow::makeRecentFilesMenu() {
    auto* menu = new QMenu(tr("Open &Recent"), this);
    menu->setObjectName("recentFiles");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : settings_.get(setting::recentFiles)) {
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                            [this, path] { files_.open(path); });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("No recent files"))->setEnabled(false);
        }
    });
    return menu;
}

void MainWindow::bindWindowActions() {
    constexpr double zoomStep = 1.5;
    onTrigger(actions_.newPuzzle, [this] { files_.newPuzzle(); });
    // A process of its own, so that a crash of one window never costs another its work.
    onTrigger(actions_.newWindow, [this] {
        if (!QProcess::startDetached(QCoreApplication::applicationFilePath(), {"--new"})) {
            files_.notify(tr("Another window could not be opened."));
        }
    });
    onTrigger(actions_.open, [this] { files_.chooseFile(); });
    onTrigger(actions_.examples, [this] { files_.chooseExample(); });
    onTrigger(actions_.saveAs, [this] { files_.saveAs(); });
    onTrigger(actions_.saveForSharing, [this] { files_.saveForSharing(); });
    onTrigger(actions_.quit, [this] { close(); });
    onTrigger(actions_.details, [this] { editDetails(this, workspace_.document()); });
    onTrigger(actions_.settings, [this] { editSettings(this, settings_); });
    onTrigger(actions_.present, [this](bool isOn) { setPresenting(isOn); });
    onTrigger(actions_.zoomIn, [this] { board_->zoomBy(zoomStep); });
    onTrigger(actions_.zoomOut, [this] { board_->zoomBy(1 / zoomStep); });
    onTrigger(actions_.zoomToFit, [this] { board_->fitBoard(); });
    onTrigger(actions_.rules, [this] { showRules(this, workspace_.puzzle()); });
    onTrigger(actions_.shortcuts, [this] { showShortcuts(this); });
    onTrigger(actions_.about, [this] { showAbout(this); });
}

void MainWindow::setPresenting(bool isPresenting) {
    workspace_.setPresenting(isPresenting);
    board_->setFocus();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isPresenting));
}

void MainWindow::showFurniture() {
    const bool isForPupil = workspace_.isForPupil();
    Use present = workspace_.mode() == Mode::Why ? Use::Explaining : Use::Solving;
    if (welcome_->isWanted()) {
        present = Use::Welcoming;
    } else if (workspace_.mode() == Mode::Play || isForPupil) {
        present = Use::Playing;
    }
    const bool hasSteps = present == Use::Solving || present == Use::Explaining;
    const auto isWanted = [&](Use use) {
        return !workspace_.isPresenting() &&
               (use == Use::Always || use == present || (use == Use::Commanding && !isForPupil) ||
                (use == Use::Stepping && hasSteps));
    };
    // Some desktops show a window's menus themselves, hidden or not.
    menuBar()->setEnabled(!isForPupil);
    // Hiding comes first, so that the window never has to make room for both panels.
    for (const auto& [widget, use] : furniture_) {
        if (!isWanted(use)) {
            widget->hide();
        }
    }
    for (const auto& [widget, use] : furniture_) {
        widget->setVisible(isWanted(use));
    }
}

void MainWindow::showTitle() {
    // A doubled placeholder stands for itself.
    setWindowTitle(tr("%1[*] — Caracole").arg(files_.displayName().replace("[*]", "[*][*]")));
    setWindowFilePath(files_.path());
    setWindowModified(workspace_.document().isModified());
}

} // namespace caracole
