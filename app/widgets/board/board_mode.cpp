#include "app/widgets/board/board_mode.h"

#include "app/control/stepping.h"
#include "app/widgets/board/board_view.h"

namespace caracole {
namespace {

/// For presenting too, where a click steps.
class WatchingMode final : public BoardMode {
public:
    explicit WatchingMode(BoardView& view) : BoardMode(view) {}

    void click() override {
        Workspace& workspace = view().workspace();
        if (workspace.isPresenting()) {
            stepping::go(workspace, 1);
        } else {
            workspace.setMode(Mode::Edit);
        }
    }

    bool canGrab(Square /*square*/) const override { return view().isZoomed(); }
    bool hasCursor() const override { return false; }

    bool claims(const QKeyEvent& event) const override {
        return event.key() == Qt::Key_Up || event.key() == Qt::Key_Down;
    }

    void handle(const QKeyEvent& event) override {
        stepping::go(view().workspace(), directionOf(event)->rows);
    }
};

} // namespace

BoardMode::BoardMode(BoardView& view) : QObject(&view), view_(view) {}

bool isEnter(const QKeyEvent& key) {
    return (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) &&
           !key.modifiers().testFlag(Qt::ControlModifier);
}

bool isErase(const QKeyEvent& key) {
    return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
}

BoardMode* makeWatchingMode(BoardView& view) {
    return new WatchingMode(view);
}

std::optional<Offset> directionOf(const QKeyEvent& key) {
    switch (key.key()) {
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
    const Offset direction = directionOf(arrowKey).value_or(Offset());
    return {direction.rows * stride, direction.columns * stride};
}

} // namespace caracole
