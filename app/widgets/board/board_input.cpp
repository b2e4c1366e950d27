#include "app/widgets/board/board_input.h"

#include "app/widgets/board/board_mode.h"
#include "app/widgets/board/board_view.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>
#include <utility>

namespace caracole {

namespace {

/// X11 tells of no scroll phases, so there the device must tell. Qt also calls some mice touchpads,
/// but those sense one finger, and turn by whole notches.
bool isByFingers(const QWheelEvent& event) {
    if (event.phase() != Qt::NoScrollPhase || event.angleDelta().x() != 0) {
        return true;
    }
    const bool isWholeNotches = event.angleDelta().y() % QWheelEvent::DefaultDeltasPerStep == 0;
    return event.deviceType() == QInputDevice::DeviceType::TouchPad &&
           (event.pointingDevice()->maximumPoints() > 1 || !isWholeNotches);
}

} // namespace

BoardInput::BoardInput(BoardView& view) : QObject(&view), view_(view) {}

bool BoardInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    return filterPointer(*event) || filterKeys(*event);
}

bool BoardInput::filterPointer(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        if (const auto& mouse = static_cast<QMouseEvent&>(event); mouse.button() == button_) {
            release(mouse.position());
            hover(mouse.position());
        }
        return true;
    case QEvent::Wheel:
        turnWheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            view_.zoomBy(1 + pinch.value(), pinch.position());
        }
        return false;
    case QEvent::Leave:
        view_.setHoveredSquare(std::nullopt);
        return false;
    case QEvent::WindowDeactivate:
        release(std::nullopt);
        return false;
    default:
        return false;
    }
}

bool BoardInput::filterKeys(QEvent& event) {
    switch (event.type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        return takeSketchKey(static_cast<QKeyEvent&>(event)) ||
               takeKey(static_cast<QKeyEvent&>(event));
    case QEvent::KeyRelease:
        if (static_cast<QKeyEvent&>(event).key() == Qt::Key_Shift && view_.keyboardSquare() &&
            view_.workspace().editor().isStroking()) {
            view_.workspace().editor().release();
        }
        return false;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent&>(event).reason();
            (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) &&
            view_.mode().hasCursor()) {
            view_.showCursor();
        }
        return false;
    case QEvent::FocusOut:
        view_.workspace().editor().release();
        view_.sketch().cancel();
        view_.setKeyboardSquare(std::nullopt);
        return false;
    default:
        return false;
    }
}

bool BoardInput::takeKey(QKeyEvent& key) {
    constexpr double panDistance = -80;
    const std::optional<Offset> direction = directionOf(key);
    const bool pans = direction && key.modifiers().testFlag(Qt::AltModifier);
    if (!pans && !view_.mode().claims(key)) {
        return false;
    }
    if (key.type() == QEvent::KeyPress && pans) {
        view_.panBy(QPointF(direction->columns, direction->rows) * panDistance);
    } else if (key.type() == QEvent::KeyPress) {
        view_.mode().handle(key);
        if (const std::optional<Square> cursor = view_.keyboardSquare()) {
            view_.sketch().stretchTo(*cursor);
        }
    }
    key.accept();
    return true;
}

bool BoardInput::takeSketchKey(QKeyEvent& key) {
    Sketch& sketch = view_.sketch();
    const std::optional<Square> cursor = view_.keyboardSquare();
    const bool draws = key.key() == Qt::Key_C && !key.modifiers().testFlag(Qt::ControlModifier) &&
                       cursor && !view_.workspace().canPaint();
    const bool cancels = key.key() == Qt::Key_Escape && sketch.isDrawing();
    if (!draws && !cancels) {
        return false;
    }
    key.accept();
    if (key.type() != QEvent::KeyPress) {
        return true;
    }
    if (cancels) {
        sketch.cancel();
    } else if (sketch.isDrawing()) {
        sketch.finish();
    } else {
        sketch.begin(*cursor, key.modifiers());
    }
    return true;
}

void BoardInput::press(const QMouseEvent& event) {
    if (event.buttons().testFlag(button_) && button_ != event.button()) {
        return;
    }
    // The second half of a double click that has just left watching must not paint.
    if (std::exchange(hasJustChangedMode_, false) && event.type() == QEvent::MouseButtonDblClick) {
        return;
    }
    release(std::nullopt); // in case the last one got lost
    button_ = event.button();
    view_.workspace().editor().release(); // a stroke by the keyboard
    view_.setKeyboardSquare(std::nullopt);
    BoardMode& mode = view_.mode();
    Sketch& sketch = view_.sketch();
    sketch.cancel(); // one by the keyboard
    if (button_ == Qt::RightButton && !view_.workspace().canPaint()) {
        mode.letGo();
        sketch.begin(view_.squareAt(event.position()), event.modifiers());
        isSketching_ = true;
    } else if (button_ != Qt::MiddleButton && mode.press(event)) {
        sketch.clear();
        holder_ = &mode;
    } else {
        pan_ = Pan{event.position(), event.position()};
    }
}

void BoardInput::move(const QMouseEvent& event) {
    if (button_ != Qt::NoButton && !event.buttons().testFlag(button_)) {
        release(std::nullopt);
    }
    if (pan_) {
        pan_->hasMoved |= (event.position() - pan_->pressedAt).manhattanLength() >=
                          QApplication::startDragDistance();
        view_.panBy(event.position() - std::exchange(pan_->last, event.position()));
    } else if (holder_ != nullptr) {
        holder_->drag(event);
    } else if (isSketching_) {
        view_.sketch().stretchTo(view_.squareAt(event.position()));
    }
    hover(event.position());
}

void BoardInput::release(std::optional<QPointF> position) {
    const Qt::MouseButton button = std::exchange(button_, Qt::NoButton);
    const std::optional<Pan> pan = std::exchange(pan_, std::nullopt);
    Sketch& sketch = view_.sketch();
    const bool isClick = position && pan && !pan->hasMoved && button == Qt::LeftButton;
    if (std::exchange(isSketching_, false)) {
        if (position) {
            sketch.stretchTo(view_.squareAt(*position));
            sketch.finish();
        } else {
            sketch.cancel();
        }
    } else if (BoardMode* holder = std::exchange(holder_, nullptr)) {
        holder->release(position ? std::optional(view_.squareAt(*position)) : std::nullopt);
    } else if (isClick && !sketch.doodles().empty()) {
        sketch.clear(); // and no more, or one could not wipe it without leaving the position
    } else if (isClick) {
        BoardMode& mode = view_.mode();
        mode.click();
        hasJustChangedMode_ = &mode != &view_.mode();
    }
    view_.update();
}

void BoardInput::turnWheel(const QWheelEvent& event) {
    // Two fingers on a touchpad pan, as they do everywhere else.
    if (isByFingers(event) && !event.modifiers().testFlag(Qt::ControlModifier)) {
        // X11's pixels depend on its driver, but its angles do not.
        const bool hasPixels = event.phase() != Qt::NoScrollPhase && !event.pixelDelta().isNull();
        view_.panBy(hasPixels ? QPointF(event.pixelDelta()) : QPointF(event.angleDelta()) / 2);
    } else {
        const double notches = event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        view_.zoomBy(std::pow(1.25, notches), event.position());
    }
    hover(event.position());
}

void BoardInput::hover(QPointF position) {
    const Square square = view_.squareAt(position);
    view_.setHoveredSquare(square);
    if (pan_ && view_.isZoomed()) {
        view_.setCursor(Qt::ClosedHandCursor);
    } else if (button_ == Qt::NoButton) {
        view_.setCursor(view_.mode().canGrab(square) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    }
}

} // namespace caracole
