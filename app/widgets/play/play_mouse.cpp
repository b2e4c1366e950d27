#include "app/widgets/play/play_mouse.h"

#include "app/widgets/board/board_view.h"
#include "solver/puzzles/registry.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>

namespace caracole {

PlayMouse::PlayMouse(BoardView& view) : QObject(&view), view_(view) {
    connect(&view.workspace(), &Workspace::modeChanged, this, &PlayMouse::drop);
    connect(&view.workspace().player(), &Player::changed, this, [this] {
        if (carried_ && view_.workspace().player().selected() != carried_->from) {
            drop();
        }
    });
}

bool PlayMouse::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (view_.workspace().mode() != Mode::Play) {
        return false;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (event->type() == QEvent::WindowDeactivate) {
        drop();
    } else if (event->type() == QEvent::MouseMove) {
        move(*mouse);
    } else if (mouse != nullptr && mouse->button() == Qt::LeftButton) {
        event->type() == QEvent::MouseButtonRelease ? release(*mouse) : press(*mouse);
        return true;
    }
    return false;
}

void PlayMouse::press(const QMouseEvent& event) {
    Player& player = view_.workspace().player();
    const Square square = view_.boardGeometry().squareAt(event.position());
    view_.setKeyboardSquare(std::nullopt);
    player.choose(square);
    if (player.selected() == square) {
        carried_ = Carried{square, event.position(), event.position()};
    }
}

void PlayMouse::move(const QMouseEvent& event) {
    if (!carried_) {
        return;
    }
    if (!event.buttons().testFlag(Qt::LeftButton)) {
        drop();
        return;
    }
    Carried carried = *carried_;
    carried.pointer = event.position();
    carried.hasMoved |= (carried.pointer - carried.pressedAt).manhattanLength() >=
                        QApplication::startDragDistance();

    // A ribbon is drawn in one stroke, square after square.
    Player& player = view_.workspace().player();
    const Square square = view_.boardGeometry().squareAt(carried.pointer);
    const std::vector<Square> targets = player.targets();
    if (traitsOf(view_.workspace().puzzle()).mustTurn &&
        std::find(targets.begin(), targets.end(), square) != targets.end()) {
        player.choose(square, Player::Motion::Jump);
        carried.from = square;
    }
    carried_ = player.selected() == carried.from ? std::optional(carried) : std::nullopt;
    view_.update();
}

void PlayMouse::release(const QMouseEvent& event) {
    const Square square = view_.boardGeometry().squareAt(event.position());
    if (carried_ && square != carried_->from) {
        view_.workspace().player().moveTo(square, Player::Motion::Jump);
    }
    drop();
}

void PlayMouse::drop() {
    carried_.reset();
    view_.update();
}

} // namespace caracole
