#pragma once

#include "app/control/workspace.h"
#include "app/widgets/kit/status_chip.h"
#include "solver/study/play/remarks.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace caracole {

/// What the coach says of the player's position or finished solution. It needs an attempt.
Remarks remarksOn(Workspace& workspace);

/// Tells a player how they stand.
class CoachCard : public QFrame {
    Q_OBJECT

public:
    explicit CoachCard(Workspace& workspace);

private:
    void follow();
    void refresh();
    void showChip();
    QStringList details() const;

    Workspace& workspace_;
    StatusChip* chip_;
    QLabel* length_;
    QLabel* headline_;
    QLabel* details_;
    QPushButton* backToRoute_;
    QTimer patience_;
    std::optional<int> announcedStep_;
};

} // namespace caracole
