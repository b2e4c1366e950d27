#pragma once

#include "app/control/document.h"
#include "app/control/playback.h"

#include <QTableView>

namespace caracole {

/// The moves of a playback; choosing one goes to it. It is a table because a list view
/// lays out every row, and there can be a million.
class MoveList : public QTableView {
    Q_OBJECT

public:
    /// What the moves after the present step are.
    enum class Later { ToCome, TakenBack };

    MoveList(const Document& document, const Playback& playback, Later later = Later::ToCome);

    /// A panel scrolls only once the list has shrunk to this.
    QSize sizeHint() const override { return minimumSize(); }

signals:
    void stepChosen(int step);
    /// The button at the end of a move's row was clicked. Moves are counted from 0.
    void journeyChosen(int move);

protected:
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells();
    void followStep();
    void setPointedRow(int row);

    const Playback& playback_;
};

} // namespace caracole
