#pragma once

#include <QObject>
#include <QPointF>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace caracole {

class BoardMode;
class BoardView;

/// The board's pointer and keys. It zooms, pans and draws, and hands the rest to the view's mode.
class BoardInput : public QObject {
public:
    explicit BoardInput(BoardView& view);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Pan {
        QPointF pressedAt;
        QPointF last;
        bool hasMoved = false;
    };

    bool filterPointer(QEvent& event);
    bool filterKeys(QEvent& event);
    bool takeKey(QKeyEvent& key);
    /// The keyboard's cursor draws from where C is pressed to where it is pressed again.
    bool takeSketchKey(QKeyEvent& key);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    /// There is no position if the release got lost.
    void release(std::optional<QPointF> position);
    void turnWheel(const QWheelEvent& event);
    void hover(QPointF position);

    BoardView& view_;
    Qt::MouseButton button_ = Qt::NoButton;
    /// The held button belongs to a mode, to a pan or to the sketch.
    BoardMode* holder_ = nullptr;
    std::optional<Pan> pan_;
    bool isSketching_ = false;
    bool hasJustChangedMode_ = false;
};

} // namespace caracole
