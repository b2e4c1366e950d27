#include "app/widgets/board/board_keys.h"

#include "app/widgets/board/board_view.h"

#include <QKeyEvent>

namespace caracole {
namespace {

std::optional<Offset> directionOf(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Offset{0, -1};
    case Qt::Key_Right:
        return Offset{0, 1};
    case Qt::Key_Up:
        return Offset{-1, 0};
    case Qt::Key_Down:
        return Offset{1, 0};
    default:
        return std::nullopt;
    }
}

Offset strideOf(const QKeyEvent& arrowKey) {
    constexpr int longStride = 10;
    const int stride = arrowKey.modifiers().testFlag(Qt::ControlModifier) ? longStride : 1;
    const Offset direction = directionOf(arrowKey.key()).value_or(Offset());
    return {direction.rows * stride, direction.columns * stride};
}

bool isEnter(const QKeyEvent& event) {
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) &&
           !event.modifiers().testFlag(Qt::ControlModifier);
}

bool isErase(int key) {
    return key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

} // namespace

BoardKeys::BoardKeys(BoardView& view) : QObject(&view), view_(view) {}

bool BoardKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (const auto* key = static_cast<QKeyEvent*>(event); claims(*key)) {
            if (event->type() == QEvent::KeyPress) {
                handle(*key);
            }
            event->accept();
            return true;
        }
        break;
    case QEvent::KeyRelease:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Shift && view_.keyboardSquare()) {
            view_.workspace().editor().release();
        }
        break;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) &&
            (view_.workspace().canPaint() || view_.workspace().mode() == Mode::Play)) {
            showCursor();
        }
        break;
    case QEvent::FocusOut:
        view_.workspace().editor().release();
        view_.setKeyboardSquare(std::nullopt);
        break;
    default:
        break;
    }
    return false;
}

bool BoardKeys::claims(const QKeyEvent& event) const {
    const int key = event.key();
    if (directionOf(key) && event.modifiers().testFlag(Qt::AltModifier)) {
        return true;
    }
    if (view_.workspace().mode() == Mode::Play) {
        return directionOf(key) || isEnter(event) || isErase(key) || key == Qt::Key_Space ||
               (key == Qt::Key_Escape && view_.keyboardSquare());
    }
    if (!view_.workspace().canPaint()) {
        return key == Qt::Key_Up || key == Qt::Key_Down;
    }
    if (!view_.keyboardSquare()) {
        return key == Qt::Key_Up || key == Qt::Key_Down || isEnter(event) ||
               (key == Qt::Key_Escape && view_.workspace().editor().isStroking());
    }
    return directionOf(key) || isEnter(event) || isErase(key) || key == Qt::Key_Space ||
           key == Qt::Key_Escape;
}

void BoardKeys::handle(const QKeyEvent& event) {
    constexpr double panDistance = -80;
    Workspace& workspace = view_.workspace();
    Editor& editor = workspace.editor();
    const std::optional<Offset> direction = directionOf(event.key());
    const std::optional<Square> cursor = view_.keyboardSquare();

    if (direction && event.modifiers().testFlag(Qt::AltModifier)) {
        view_.panBy(QPointF(direction->columns, direction->rows) * panDistance);
    } else if (workspace.mode() == Mode::Play) {
        handleInPlay(event);
    } else if (!workspace.canPaint()) {
        workspace.playback().stepBy(direction->rows);
    } else if (event.key() == Qt::Key_Escape && editor.isStroking()) {
        editor.cancel();
    } else if (event.key() == Qt::Key_Escape) {
        view_.setKeyboardSquare(std::nullopt);
    } else if (!cursor) {
        showCursor();
    } else if (direction) {
        moveCursor(strideOf(event), event.modifiers().testFlag(Qt::ShiftModifier));
    } else {
        editor.press(*cursor, isErase(event.key()));
        editor.release();
    }
}

void BoardKeys::handleInPlay(const QKeyEvent& event) {
    Player& player = view_.workspace().player();
    const std::optional<Square> cursor = view_.keyboardSquare();
    if (isErase(event.key())) {
        player.undo();
    } else if (event.key() == Qt::Key_Escape) {
        player.deselect();
        view_.setKeyboardSquare(std::nullopt);
    } else if (!cursor) {
        showCursor();
    } else if (directionOf(event.key())) {
        moveCursor(strideOf(event), false);
    } else {
        player.choose(*cursor);
        view_.setKeyboardSquare(cursor); // so that a screen reader tells what stands there now
    }
}

void BoardKeys::showCursor() {
    Workspace& workspace = view_.workspace();
    if (workspace.mode() == Mode::Play && workspace.player().selected()) {
        lastSquare_ = workspace.player().selected();
    }
    view_.setKeyboardSquare(
        lastSquare_.value_or(Square{view_.workspace().puzzle().board.rows() - 1, 0}));
}

// Shift is to the cursor what the left button is to the mouse.
void BoardKeys::moveCursor(Offset step, bool strokes) {
    Editor& editor = view_.workspace().editor();
    const Square from = *view_.keyboardSquare();
    if (!strokes) {
        editor.release();
    } else if (!editor.isStroking()) {
        editor.press(from, false);
    }
    view_.setKeyboardSquare(from + step);
    lastSquare_ = view_.keyboardSquare();
    editor.drag(*lastSquare_);
}

} // namespace caracole
