#include "app/widgets/board/board_view.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/overlays/distance_overlay.h"
#include "app/widgets/overlays/what_if_overlay.h"
#include "app/widgets/window_parts.h"

#include <QVBoxLayout>

namespace caracole {

QWidget* makeOverlayBar(const WindowParts& parts) {
    auto* bar = new QWidget;
    bar->setObjectName("overlayBar");
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins({});
    bar->hide();

    const auto add = [&](OverlayStrip* strip, QAction* action, QAction* rival) {
        column->addWidget(strip);
        QObject::connect(action, &QAction::toggled, strip,
                         [bar, strip, rival, &board = parts.board](bool isOn) {
                             if (isOn) {
                                 rival->setChecked(false);
                             }
                             board.setOverlay(isOn ? strip : nullptr);
                             strip->setActive(isOn);
                             bar->setVisible(isOn);
                         });
    };
    QAction* whatIf = parts.actions.whatIf;
    add(new DistanceOverlay(parts), parts.actions.distances, whatIf);
    add(new WhatIfOverlay(parts), whatIf, parts.actions.distances);

    // The map would tell a player which squares every best solution needs.
    QObject::connect(&parts.workspace, &Workspace::modeChanged, bar,
                     [whatIf, &workspace = parts.workspace] {
                         whatIf->setChecked(whatIf->isChecked() && !workspace.hidesAnswer());
                         whatIf->setEnabled(!workspace.hidesAnswer());
                     });
    return bar;
}

} // namespace caracole
