#include "app/widgets/menus.h"

#include "app/widgets/kit/controls.h"

#include <QMenu>
#include <QMenuBar>
#include <QToolBar>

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

QWidget* stretch() {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return spacer;
}

} // namespace

void fillMenuBar(QMenuBar* bar, const Actions& actions, QMenu* recentFiles) {
    auto* theme = new QMenu(Actions::tr("&Theme"), bar);
    fill(theme, {{actions.systemTheme, actions.lightTheme, actions.darkTheme}});
    auto* copyAs = new QMenu(Actions::tr("Copy &As"), bar);
    fill(copyAs, {{actions.copyMoves, actions.copyFen, actions.copyJudgeInput, actions.copyImage}});

    fill(bar->addMenu(Actions::tr("&File")),
         {{actions.newPuzzle, actions.open, recentFiles->menuAction(), actions.examples,
           actions.generate},
          {actions.save, actions.saveAs, actions.saveAttempt},
          {actions.exportFile, actions.worksheet, actions.print},
          {actions.quit}});
    fill(bar->addMenu(Actions::tr("&Edit")),
         {{actions.undo, actions.redo},
          {actions.copyText, copyAs->menuAction(), actions.paste},
          {actions.details},
          {actions.settings}});
    fill(bar->addMenu(Actions::tr("&Board")),
         {{actions.brushTool, actions.lineTool, actions.rectangleTool, actions.fillTool},
          {actions.paintGoal, actions.resetGoal},
          {actions.rotateRight, actions.rotateLeft, actions.mirrorLeftToRight,
           actions.mirrorTopToBottom, actions.crop},
          {actions.clearPieces, actions.clearBoard}});
    fill(bar->addMenu(Actions::tr("&Solve")), {{actions.solve, actions.stop, actions.searchLonger},
                                               {actions.countSolutions, actions.checkStored},
                                               {actions.takeOver, actions.hint, actions.restart},
                                               {actions.solveOnEdit}});
    fill(bar->addMenu(Actions::tr("&Playback")),
         {{actions.play, actions.next, actions.previous, actions.first, actions.last},
          {actions.faster, actions.slower, actions.repeat}});
    fill(bar->addMenu(Actions::tr("&View")),
         {{actions.editMode, actions.watchMode, actions.playMode, actions.present},
          {actions.moveGraph, actions.distances, actions.whatIf},
          {actions.zoomIn, actions.zoomOut, actions.zoomToFit},
          {actions.trailLines, actions.trailNumbers, actions.reducedMotion},
          {theme->menuAction()}});
    fill(bar->addMenu(Actions::tr("&Help")), {{actions.rules, actions.shortcuts, actions.about}});
}

void fillToolBar(QToolBar* bar, const Actions& actions) {
    constexpr auto withText = Qt::ToolButtonTextBesideIcon;
    for (QAction* action : {actions.newPuzzle, actions.open, actions.save, actions.exportFile}) {
        bar->addWidget(toolButton(action));
    }
    bar->addWidget(toolButton(actions.examples, "", withText));
    bar->addSeparator();
    bar->addWidget(toolButton(actions.undo));
    bar->addWidget(toolButton(actions.redo));
    bar->addWidget(stretch());
    bar->addWidget(toolButton(actions.editMode, "segment", withText));
    bar->addWidget(toolButton(actions.watchMode, "segment", withText));
    bar->addWidget(toolButton(actions.playMode, "segment", withText));
    bar->addWidget(stretch());
    for (QAction* action :
         {actions.moveGraph, actions.distances, actions.whatIf, actions.present}) {
        bar->addWidget(toolButton(action));
    }
    bar->addSeparator();
    bar->addWidget(toolButton(actions.stop, "segment", withText));
    bar->addWidget(toolButton(actions.solve, "primary", withText));
}

} // namespace caracole
