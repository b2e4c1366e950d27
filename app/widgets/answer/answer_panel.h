#pragma once

#include "app/control/workspace.h"

#include <QLabel>
#include <QScrollArea>
#include <QTimer>

namespace caracole {

/// The panel beside the board with the puzzle's title and notes, the verdict and the moves.
class AnswerPanel : public QScrollArea {
    Q_OBJECT

public:
    AnswerPanel(Workspace& workspace, QWidget* solutionCounter);

    /// Makes these the menu of the move list, whose rows are steps to go to and not text.
    void offerForMoves(QAction* journey, const QList<QAction*>& copies);

private:
    void showDetails();
    void avoidFlicker();

    Workspace& workspace_;
    QLabel* title_;
    QLabel* notes_;
    QTimer paintPause_;
};

} // namespace caracole
