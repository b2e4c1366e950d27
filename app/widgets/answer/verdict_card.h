#pragma once

#include "app/control/workspace.h"
#include "app/widgets/answer/progress_plot.h"
#include "app/widgets/kit/status_chip.h"

#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace caracole {

/// The answer and why it holds, a search's progress, or what keeps the puzzle from being solved.
class VerdictCard : public QFrame {
    Q_OBJECT

public:
    explicit VerdictCard(Workspace& workspace);

private:
    void refresh();
    void showStatus();
    void showOffers();
    void showProgress();
    QString explanation() const;

    Workspace& workspace_;
    StatusChip* chip_;
    QLabel* time_;
    QLabel* length_;
    QLabel* findings_;
    QLabel* rules_;
    QLabel* reason_;
    QProgressBar* progress_;
    ProgressPlot* plot_;
    QPushButton* why_;
    QPushButton* showSquares_;
    QPushButton* searchLonger_;
    QPushButton* showBetter_;
    QTimer ticker_;
};

} // namespace caracole
