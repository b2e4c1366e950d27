#pragma once

#include <QObject>
#include <QPointF>

#include <optional>

class QMouseEvent;
class QWheelEvent;

namespace caracole {

class BoardView;

/// The mouse on the board: the left button paints, the right one erases, the middle one pans and
/// the wheel zooms. While watching, the left button pans too, and its click returns to editing.
class BoardMouse : public QObject {
public:
    explicit BoardMouse(BoardView& view);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Pan {
        QPointF pressedAt;
        QPointF last;
        bool hasMoved = false;
    };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release();
    void turnWheel(const QWheelEvent& event);
    void hover(QPointF position);

    BoardView& view_;
    /// The one button that is being followed.
    Qt::MouseButton button_ = Qt::NoButton;
    std::optional<Pan> pan_;
    bool hasJustLeftWatching_ = false;
};

} // namespace caracole
