#pragma once

#include "app/control/workspace.h"
#include "app/widgets/kit/actions.h"

#include <QLabel>
#include <QScrollArea>

namespace caracole {

/// Why the latest move was refused, or else the hint on show; empty if there is neither.
QString adviceFor(const Player& player);

/// Stands in for the answer while a person plays: the task, the coach, hints and their moves.
class PlayPanel : public QScrollArea {
    Q_OBJECT

public:
    PlayPanel(Workspace& workspace, const Actions& actions);

private:
    void showTask();
    void showAdvice();

    Workspace& workspace_;
    QLabel* title_;
    QLabel* task_;
    QLabel* rules_;
    QLabel* advice_;
};

} // namespace caracole
