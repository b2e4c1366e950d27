#pragma once

#include "app/control/workspace.h"

#include <QTableView>

namespace caracole {

/// The moves of the solution on show; choosing one goes to it. It is a table because a list view
/// lays out every row, and there can be a million.
class MoveList : public QTableView {
    Q_OBJECT

public:
    explicit MoveList(Workspace& workspace);

private:
    void followStep();

    Workspace& workspace_;
};

} // namespace caracole
