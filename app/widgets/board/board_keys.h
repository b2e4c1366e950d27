#pragma once

#include "solver/model/square.h"

#include <QObject>

#include <optional>

class QKeyEvent;

namespace caracole {

class BoardView;

/// Painting and playing by keyboard. Tab, Up, Down or Enter brings up a cursor. In editing, only
/// while it shows do Left, Right and Space belong to it; otherwise they steer playback.
class BoardKeys : public QObject {
public:
    explicit BoardKeys(BoardView& view);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool claims(const QKeyEvent& event) const;
    void handle(const QKeyEvent& event);
    void handleInPlay(const QKeyEvent& event);
    void showCursor();
    void moveCursor(Offset step, bool strokes);

    BoardView& view_;
    /// Where the cursor comes back; the bottom left square at first.
    std::optional<Square> lastSquare_;
};

} // namespace caracole
