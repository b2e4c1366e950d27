#include "app/control/workspace.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/overlays/distance_overlay.h"
#include "app/widgets/overlays/start_overlay.h"
#include "app/widgets/overlays/what_if_overlay.h"
#include "app/widgets/window_parts.h"

#include <QVBoxLayout>

namespace caracole {
namespace {

// The maps would tell a player which squares every best solution needs, and where to begin. They
// speak of the start, so they go when the pieces move.
void offerMapsThatApply(const Actions& actions, const Workspace& workspace) {
    const auto allow = [&](QAction* map, bool isAllowed) {
        map->setChecked(map->isChecked() && isAllowed && workspace.mode() == Mode::Edit);
        map->setEnabled(isAllowed);
    };
    const bool hasStarts = StartTable::appliesTo(workspace.puzzle());
    allow(actions.whatIf, !workspace.hidesAnswer());
    actions.starts->setVisible(hasStarts);
    allow(actions.starts, hasStarts && !workspace.hidesAnswer());
}

} // namespace

QWidget* makeOverlayBar(const WindowParts& parts) {
    auto* bar = new QWidget;
    bar->setObjectName("overlayBar");
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins({});
    bar->hide();

    const Actions& actions = parts.actions;
    const QList rivals = {actions.distances, actions.whatIf, actions.starts};
    const auto add = [&](OverlayStrip* strip, QAction* action) {
        column->addWidget(strip);
        QObject::connect(action, &QAction::toggled, strip,
                         [bar, strip, action, rivals, &board = parts.board](bool isOn) {
                             for (QAction* rival : rivals) {
                                 if (isOn && rival != action) {
                                     rival->setChecked(false);
                                 }
                             }
                             board.setOverlay(isOn ? strip : nullptr);
                             strip->setActive(isOn);
                             bar->setVisible(isOn);
                         });
    };
    add(new DistanceOverlay(parts), actions.distances);
    add(new WhatIfOverlay(parts), actions.whatIf);
    add(new StartOverlay(parts), actions.starts);

    for (QAction* map : {actions.whatIf, actions.starts}) {
        onTrigger(map, [parts] { parts.workspace.setMode(Mode::Edit); });
    }
    const auto refresh = [parts] { offerMapsThatApply(parts.actions, parts.workspace); };
    follow(actions, parts.workspace, &Workspace::modeChanged, refresh);
    follow(actions, parts.workspace.document(), &Document::questionChanged, refresh);
    return bar;
}

} // namespace caracole
