#include "app/widgets/menus.h"

#include <QMenu>
#include <QMenuBar>

#include <algorithm>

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

/// Commands for another kind of puzzle, or for another mode, are left out of the menus and not
/// greyed. They are hidden only while a menu is open, since a hidden action cannot tell when it
/// applies again.
void leaveOutUnlessEnabled(const QList<QAction*>& occasional, const QMenuBar& bar) {
    const auto applies = [](const QAction* action) {
        return action->menu() == nullptr
                   ? action->isEnabled()
                   : std::ranges::any_of(action->menu()->actions(), &QAction::isEnabled);
    };
    for (const QAction* title : bar.actions()) {
        for (QAction* action : title->menu()->actions()) {
            if (occasional.contains(action)) {
                QObject::connect(title->menu(), &QMenu::aboutToShow, action,
                                 [=] { action->setVisible(applies(action)); });
                QObject::connect(title->menu(), &QMenu::aboutToHide, action,
                                 [=] { action->setVisible(true); });
            }
        }
    }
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
    fill(bar->addMenu(Actions::tr("&Board")),
         {{actions.brushTool, actions.lineTool, actions.rectangleTool, actions.fillTool,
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

    leaveOutUnlessEnabled(
        {actions.saveAttempt, actions.deselect,      actions.previousPuzzle, actions.nextPuzzle,
         actions.remove,      actions.moveEarlier,   actions.moveLater,      sort->menuAction(),
         actions.paintGoal,   actions.resetGoal,     actions.searchLonger,   actions.challenge,
         actions.sizes,       actions.checkStored,   actions.takeOver,       actions.hint,
         actions.restart,     actions.another,       actions.journey,        actions.bookList,
         tour->menuAction(),  actions.guardedSquares},
        *bar);
}

} // namespace caracole
