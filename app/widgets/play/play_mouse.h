#pragma once

#include "solver/model/square.h"

#include <QObject>
#include <QPointF>

#include <optional>

class QMouseEvent;

namespace caracole {

class BoardView;

/// The left button while a person plays: a click on a piece and then on a square, or a drag.
class PlayMouse : public QObject {
public:
    struct Carried {
        Square from;
        QPointF pressedAt;
        QPointF pointer;
        bool hasMoved = false;
    };

    explicit PlayMouse(BoardView& view);

    /// The piece that is being dragged.
    std::optional<Carried> carried() const {
        return carried_ && carried_->hasMoved ? carried_ : std::nullopt;
    }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void drop();

    BoardView& view_;
    std::optional<Carried> carried_;
};

} // namespace caracole
