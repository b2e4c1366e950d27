#include "app/widgets/panels/transport_bar.h"

#include "app/control/stepping.h"
#include "app/widgets/kit/controls.h"
#include "solver/puzzles/registry.h"

#include <QHBoxLayout>

namespace caracole {

QString positionText(Workspace& workspace, int step) {
    const Playback& playback = workspace.playback();
    if (workspace.mode() == Mode::Why) {
        return TransportBar::tr("Step %1 of %2")
            .arg(step + 1)
            .arg(stepping::lastStep(workspace) + 1);
    }
    if (playback.timeline() == nullptr) {
        return {};
    }
    const Traits traits = traitsOf(workspace.puzzle());
    if (!traits.countsSquares()) {
        return TransportBar::tr("Move %1 of %2").arg(step).arg(playback.moveCount());
    }
    const int squares =
        std::max(playback.numberOfStep(traits, playback.moveCount()), playback.moveCount());
    return step == squares ? TransportBar::tr("Back at the start")
                           : TransportBar::tr("Square %1 of %2").arg(step + 1).arg(squares);
}

TransportBar::TransportBar(Workspace& workspace, Settings& settings, const Actions& actions)
    : workspace_(workspace), settings_(settings),
      scrubber_(directSlider("scrubber", tr("Position"))), position_(plainLabel()),
      speed_(directSlider("speed", tr("Speed"))), pace_(new QWidget) {
    setObjectName("transport");
    position_->setObjectName("position");
    position_->setAlignment(Qt::AlignCenter);
    speed_->setRange(0, Playback::fastest);
    speed_->setSingleStep(5);
    speed_->setFixedWidth(110);
    QToolButton* play = toolButton(actions.play, "play");
    play->setFixedSize(38, 38);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 14, 6);
    row->setSpacing(3);
    for (QToolButton* button : {toolButton(actions.first), toolButton(actions.previous), play,
                                toolButton(actions.next), toolButton(actions.last)}) {
        row->addWidget(button);
    }
    row->addSpacing(12);
    row->addWidget(scrubber_, 1);
    row->addWidget(position_);
    row->addWidget(pace_);
    auto* pace = new QHBoxLayout(pace_);
    pace->setContentsMargins({});
    pace->setSpacing(3);
    pace->addWidget(toolButton(actions.takeOver));
    pace->addWidget(toolButton(actions.repeat));
    pace->addSpacing(12);
    pace->addWidget(plainLabel(tr("Speed"), "muted"));
    pace->addSpacing(4);
    pace->addWidget(speed_);

    connect(scrubber_, &QSlider::valueChanged, this,
            [this](int step) { stepping::jumpTo(workspace_, step); });
    connect(speed_, &QSlider::valueChanged, this,
            [this](int speed) { settings_.set(setting::speed, speed); });
    connect(&workspace.playback(), &Playback::stateChanged, this, &TransportBar::refresh);
    connect(&workspace.explainer(), &Explainer::changed, this, &TransportBar::refresh);
    connect(&workspace, &Workspace::modeChanged, this, &TransportBar::refresh);
    refresh();
}

void TransportBar::refresh() {
    const Playback& playback = workspace_.playback();
    const QSignalBlocker quietScrubber(scrubber_);
    const QSignalBlocker quietSpeed(speed_);
    const int lastStep = stepping::lastStep(workspace_);
    scrubber_->setEnabled(lastStep > 0);
    scrubber_->setMaximum(lastStep);
    scrubber_->setValue(stepping::step(workspace_));
    position_->setText(positionText(workspace_, stepping::step(workspace_)));
    // Wide enough for the last step, so that the scrubber keeps its length as the numbers grow.
    const QString longest = positionText(workspace_, std::max(0, lastStep - 1));
    position_->setFixedWidth(std::max(fontMetrics().horizontalAdvance(longest) + 24,
                                      fontMetrics().averageCharWidth() * 22));
    pace_->setVisible(workspace_.mode() != Mode::Why);
    speed_->setValue(settings_.get(setting::speed));
    const double rate = playback.movesPerSecond();
    speed_->setToolTip(
        tr("Moves a second: %1").arg(locale().toString(rate, 'f', rate < 10 ? 1 : 0)));
}

} // namespace caracole
