#include "app/widgets/board/board_mouse.h"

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

BoardMouse::BoardMouse(BoardView& view) : QObject(&view), view_(view) {}

bool BoardMouse::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->button() == button_) {
            if (!pan_) {
                view_.workspace().editor().drag(view_.boardGeometry().squareAt(mouse->position()));
            }
            release();
            hover(mouse->position());
        }
        return true;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            view_.zoomBy(1 + pinch->value(), pinch->position());
        }
        return false;
    case QEvent::Leave:
        view_.setHoveredSquare(std::nullopt);
        return false;
    case QEvent::WindowDeactivate:
        pan_.reset();
        release();
        return false;
    default:
        return false;
    }
}

void BoardMouse::press(const QMouseEvent& event) {
    if (event.buttons().testFlag(button_) && button_ != event.button()) {
        return;
    }
    // The second half of a double click that has just left watching must not paint.
    if (std::exchange(hasJustLeftWatching_, false) && event.type() == QEvent::MouseButtonDblClick) {
        return;
    }
    button_ = event.button();
    view_.setKeyboardSquare(std::nullopt);
    Workspace& workspace = view_.workspace();
    if (button_ == Qt::MiddleButton || !workspace.canPaint()) {
        pan_ = Pan{event.position(), event.position()};
    } else if (button_ == Qt::LeftButton || button_ == Qt::RightButton) {
        workspace.editor().press(view_.boardGeometry().squareAt(event.position()),
                                 button_ == Qt::RightButton);
    }
}

void BoardMouse::move(const QMouseEvent& event) {
    // The release can get lost, to a dialog or outside the window.
    if (button_ != Qt::NoButton && !event.buttons().testFlag(button_)) {
        pan_.reset();
        release();
    }
    if (pan_) {
        pan_->hasMoved |= (event.position() - pan_->pressedAt).manhattanLength() >=
                          QApplication::startDragDistance();
        view_.panBy(event.position() - std::exchange(pan_->last, event.position()));
    } else if (button_ != Qt::NoButton) {
        view_.workspace().editor().drag(view_.boardGeometry().squareAt(event.position()));
    }
    hover(event.position());
}

void BoardMouse::release() {
    Workspace& workspace = view_.workspace();
    const Qt::MouseButton button = std::exchange(button_, Qt::NoButton);
    const std::optional<Pan> pan = std::exchange(pan_, std::nullopt);
    if (pan && !pan->hasMoved && button != Qt::MiddleButton) {
        if (workspace.mode() == Mode::Play) {
            workspace.player().deselect();
        } else if (workspace.isPresenting()) {
            workspace.playback().stepBy(button == Qt::LeftButton ? 1 : -1);
        } else {
            workspace.setMode(Mode::Edit);
            hasJustLeftWatching_ = true;
        }
    }
    workspace.editor().release();
    view_.update();
}

void BoardMouse::turnWheel(const QWheelEvent& event) {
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

void BoardMouse::hover(QPointF position) {
    Workspace& workspace = view_.workspace();
    const Square square = view_.boardGeometry().squareAt(position);
    view_.setHoveredSquare(square);
    bool canGrab = view_.isZoomed();
    if (workspace.canPaint()) {
        canGrab = workspace.editor().wouldLift(square);
    } else if (workspace.mode() == Mode::Play) {
        canGrab = workspace.player().holdsPiece(square);
    }
    if (pan_ && view_.isZoomed()) {
        view_.setCursor(Qt::ClosedHandCursor);
    } else if (button_ == Qt::NoButton) {
        view_.setCursor(canGrab ? Qt::OpenHandCursor : Qt::ArrowCursor);
    }
}

} // namespace caracole
