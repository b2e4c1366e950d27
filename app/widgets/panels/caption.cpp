#include "app/widgets/panels/caption.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/panels/transport_bar.h"
#include "app/widgets/play/coach_card.h"
#include "app/widgets/play/play_panel.h"

#include <QScreen>

#include <algorithm>

namespace caracole {
namespace {

QStringList captionForWatching(Workspace& workspace) {
    const SolveController& solver = workspace.solver();
    QStringList parts = {positionText(workspace, workspace.playback().step())};
    // A class must not take an unproved or outdated route for the best one.
    if (workspace.hasBetterSolution()) {
        parts.append(translated(phrase("Verdict", "A better solution is known")));
    } else if (solver.state() != SolveController::State::Idle) {
        parts.append(statusLabel(workspace.puzzle(), solver.outcome().status()));
    }
    if (passesLimit(workspace.puzzle(), solver.outcome())) {
        parts.append(CoachCard::tr("Over the limit"));
    }
    return parts;
}

QStringList captionForPlaying(Workspace& workspace) {
    const QString advice = adviceFor(workspace.player());
    return {lengthLabel(workspace.puzzle(), workspace.player().attempt()->game().length()),
            advice.isEmpty() ? translated(remarksOn(workspace).headline) : advice};
}

} // namespace

QWidget* makeCaption(Workspace& workspace) {
    QLabel* caption = paragraph();
    caption->setObjectName("caption");
    caption->setAlignment(Qt::AlignCenter);
    caption->setMargin(12);
    caption->hide();
    constexpr double usualScreenHeight = 800;
    scaleFont(caption, 2 * std::max(1.0, caption->screen()->size().height() / usualScreenHeight),
              false);

    const auto refresh = [&workspace, caption] {
        caption->setVisible(workspace.isPresenting());
        if (workspace.isPresenting()) {
            QStringList parts = workspace.mode() == Mode::Play ? captionForPlaying(workspace)
                                                               : captionForWatching(workspace);
            parts.prepend(shortTitle(workspace.puzzle()));
            parts.removeAll(QString());
            const QString task = shortened(workspace.puzzle().task, 200);
            caption->setText((task.isEmpty() ? task : task + '\n') + parts.join("   ·   "));
        }
    };
    QObject::connect(&workspace, &Workspace::modeChanged, caption, refresh);
    QObject::connect(&workspace, &Workspace::answerChanged, caption, refresh);
    QObject::connect(&workspace.playback(), &Playback::stateChanged, caption, refresh);
    QObject::connect(&workspace.player(), &Player::changed, caption, refresh);
    return caption;
}

} // namespace caracole
