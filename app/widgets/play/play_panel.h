#pragma once

#include "app/control/workspace.h"
#include "app/widgets/window_parts.h"

#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace caracole {

/// Why the latest move was refused, or else the hint on show; empty if there is neither.
QString adviceFor(const Player& player);

/// Stands in for the answer while a person plays: the task, the coach, hints and their moves.
class PlayPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PlayPanel(const WindowParts& parts);

private:
    QWidget* makeHead(const Actions& actions);
    QWidget* makeWayOut();
    void showTask();
    void showAdvice();

    Workspace& workspace_;
    QLabel* title_;
    QLabel* task_;
    QLabel* rules_;
    QLabel* advice_;
    QLabel* place_;
    QToolButton* player_ = nullptr;
    QWidget* head_;
    QWidget* wayOut_;
};

} // namespace caracole
