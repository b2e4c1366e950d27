#pragma once

#include "app/control/workspace.h"
#include "app/widgets/kit/actions.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>

namespace caracole {

/// The panel beside the board that sets the puzzle: its type, size, rules, brushes and tools.
class PuzzlePanel : public QScrollArea {
    Q_OBJECT

public:
    PuzzlePanel(Workspace& workspace, const Actions& actions);

signals:
    /// A number has been entered, so the keys can go back to the board.
    void entryFinished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeSizeRow();
    void followDocument();
    void resizeBoard();

    Workspace& workspace_;
    QComboBox* type_;
    QLabel* task_;
    QSpinBox* rows_;
    QSpinBox* columns_;
};

} // namespace caracole
