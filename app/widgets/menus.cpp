#include "app/widgets/menus.h"

#include <QMenu>
#include <QMenuBar>

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

namespace caracole {
namespace {

/// Separators stand between the groups.
void fill(QMenu* menu, std::initializer_list<QList<QAction*>> groups) {
    for (const QList<QAction*>& group : groups) {
        if (!menu->isEmpty()) {
            menu->addSeparator();
        }
        menu->addActions(group);
    }
}

QMenu* makeSortMenu(const Actions& actions, QWidget* parent) {
    auto* menu = new QMenu(Actions::tr("&Sort By"), parent);
    fill(menu, {{actions.sortByDifficulty, actions.sortByLength, actions.sortBySolutions,
                 actions.sortByTitle}});
    return menu;
}

bool applies(const QAction* action) {
    return action->menu() == nullptr
               ? action->isEnabled()
               : std::ranges::any_of(action->menu()->actions(), &QAction::isEnabled);
}

/// Leaves these commands out of the menu where it would grey them. They are hidden only while it
/// is open, since a hidden action cannot tell when it applies again.
void leaveOutUnlessEnabled(QMenu* menu, const std::function<bool(QAction*)>& isOccasional) {
    const auto hidden = std::make_shared<QList<QAction*>>();
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        // An empty menu helps nobody, and a later Qt neither opens nor closes one.
        if (std::ranges::none_of(menu->actions(), [](const QAction* action) {
                return !action->isSeparator() && applies(action);
            })) {
            return;
        }
        for (QAction* action : menu->actions()) {
            if (action->isVisible() && !applies(action) && isOccasional(action)) {
                action->setVisible(false);
                hidden->append(action);
            }
        }
    });
    QObject::connect(menu, &QMenu::aboutToHide, menu, [=] {
        for (QAction* action : std::exchange(*hidden, {})) {
            action->setVisible(true);
        }
    });
}

} // namespace

QMenu* makeAddMenu(const Actions& actions, QWidget* parent) {
    auto* menu = new QMenu(Actions::tr("&Add"), parent);
    fill(menu, {{actions.addBlank, actions.addExample, actions.addChapter, actions.addFiles,
                 actions.addClipboard, actions.generate}});
    return menu;
}

QMenu* makePageMenu(const Actions& actions, QWidget* parent) {
    auto* menu = new QMenu(parent);
    fill(menu,
         {{actions.details, actions.duplicate, actions.remove},
          {actions.moveEarlier, actions.moveLater, makeSortMenu(actions, menu)->menuAction()}});
    return menu;
}

void fillMenuBar(QMenuBar* bar, const Actions& actions, QMenu* recentFiles) {
    QMenu* sort = makeSortMenu(actions, bar);
    auto* theme = new QMenu(Actions::tr("&Theme"), bar);
    fill(theme, {{actions.systemTheme, actions.lightTheme, actions.darkTheme}});
    auto* tour = new QMenu(Actions::tr("Tou&r As"), bar);
    fill(tour, {{actions.tourArrows, actions.tourLine, actions.tourNumbers}});
    auto* symmetry = new QMenu(Actions::tr("Paint with S&ymmetry"), bar);
    fill(symmetry, {actions.symmetries()});
    auto* shape = new QMenu(Actions::tr("S&hape From"), bar);
    fill(shape, {{actions.shapeFromLetters, actions.shapeFromPicture}});
    auto* copyAs = new QMenu(Actions::tr("Copy &As"), bar);
    fill(copyAs, {{actions.copyImage, actions.copyDiagram, actions.copyPost},
                  {actions.copyMoves, actions.copyGroupedMoves, actions.copySteps,
                   actions.copyAnswer, actions.copyArgument},
                  {actions.copyFen, actions.copyPgn, actions.copyJudgeInput, actions.copyCases}});

    fill(bar->addMenu(Actions::tr("&File")),
         {{actions.newPuzzle, actions.newWindow, actions.open, recentFiles->menuAction()},
          {actions.course, actions.examples, actions.generate},
          {actions.save, actions.saveAs, actions.saveForSharing, actions.saveAttempt,
           actions.saveCases},
          {actions.exportFile, actions.worksheet, actions.print},
          {actions.quit}});
    fill(bar->addMenu(Actions::tr("&Edit")),
         {{actions.undo, actions.redo},
          {actions.cut, actions.copyText, copyAs->menuAction(), actions.paste},
          {actions.selectAll, actions.deselect},
          {actions.details},
          {actions.settings}});
    fill(bar->addMenu(Actions::tr("B&ook")),
         {{actions.previousPuzzle, actions.nextPuzzle, actions.previousWrong, actions.nextWrong},
          {makeAddMenu(actions, bar)->menuAction(), actions.duplicate, actions.remove},
          {actions.moveEarlier, actions.moveLater, sort->menuAction()},
          {actions.pupilMode, actions.choosePlayer, actions.results}});
    QMenu* board = bar->addMenu(Actions::tr("&Board"));
    QObject::connect(actions.playMode, &QAction::toggled, board->menuAction(),
                     &QAction::setDisabled);
    fill(board, {{actions.brushTool, actions.lineTool, actions.rectangleTool, actions.fillTool,
                  symmetry->menuAction()},
                 {actions.selectTool, actions.selectAreaTool},
                 {actions.paintGoal, actions.resetGoal},
                 {actions.rotateRight, actions.rotateLeft, actions.mirrorLeftToRight,
                  actions.mirrorTopToBottom, actions.crop},
                 {actions.invertHoles, shape->menuAction()},
                 {actions.clearPieces, actions.clearBoard}});
    fill(bar->addMenu(Actions::tr("&Solve")),
         {{actions.solve, actions.stop, actions.searchLonger},
          {actions.whyMode, actions.challenge},
          {actions.countSolutions, actions.hardest, actions.sizes, actions.checkStored},
          {actions.takeOver, actions.hint, actions.restart, actions.another},
          {actions.solveOnEdit}});
    fill(bar->addMenu(Actions::tr("&Playback")),
         {{actions.play, actions.next, actions.previous, actions.first, actions.last},
          {actions.faster, actions.slower, actions.repeat},
          {actions.journey}});
    fill(bar->addMenu(Actions::tr("&View")),
         {{actions.editMode, actions.watchMode, actions.playMode, actions.present},
          {actions.bookList, actions.moveGraph, actions.distances, actions.whatIf, actions.starts},
          {actions.zoomIn, actions.zoomOut, actions.zoomToFit},
          {actions.trailLines, actions.trailNumbers, tour->menuAction(), actions.guardedSquares,
           actions.reducedMotion},
          {theme->menuAction()}});
    fill(bar->addMenu(Actions::tr("&Help")),
         {{actions.manual, actions.rules, actions.shortcuts, actions.about}});

    // What is for another kind of puzzle, or another mode. In Play that is nearly all that is
    // locked.
    const QList occasional{
        actions.saveAttempt, actions.deselect,      actions.previousPuzzle, actions.nextPuzzle,
        actions.remove,      actions.moveEarlier,   actions.moveLater,      sort->menuAction(),
        actions.paintGoal,   actions.resetGoal,     actions.searchLonger,   actions.challenge,
        actions.sizes,       actions.checkStored,   actions.takeOver,       actions.hint,
        actions.restart,     actions.another,       actions.journey,        actions.bookList,
        tour->menuAction(),  actions.guardedSquares};
    for (const QAction* title : bar->actions()) {
        leaveOutUnlessEnabled(title->menu(), [&actions, occasional](QAction* action) {
            const bool isHistory = action == actions.undo || action == actions.redo;
            return occasional.contains(action) || (actions.playMode->isChecked() && !isHistory);
        });
    }
}

} // namespace caracole
