#pragma once

#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/widgets/kit/actions.h"

#include <QFrame>
#include <QLabel>
#include <QSlider>

namespace caracole {

/// The playback buttons, the scrubber and the speed.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    TransportBar(Workspace& workspace, Settings& settings, const Actions& actions);

private:
    void refresh();

    Workspace& workspace_;
    Settings& settings_;
    QSlider* scrubber_;
    QLabel* position_;
    QSlider* speed_;
    /// What applies to moves, and not to the steps of an argument.
    QWidget* pace_;
};

/// Where playback stands, such as "Move 7 of 16".
QString positionText(Workspace& workspace, int step);

} // namespace caracole
