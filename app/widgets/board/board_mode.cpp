#include "app/widgets/board/board_mode.h"

#include "app/control/stepping.h"
#include "app/render/figures.h"
#include "app/render/signs.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/kit/appearance.h"
#include "solver/puzzles/registry.h"

#include <QPainter>

namespace caracole {
namespace {

/// Shows the editor how far the board reaches where its outer squares are holes.
void paintExtent(QPainter& painter, const Geometry& geometry, const BoardTheme& theme) {
    const QRectF inView = geometry.viewport.adjusted(-2, -2, 2, 2);
    painter.setPen(QPen(withOpacity(theme.coordinates, 0.45), 1, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(geometry.boardRect().adjusted(-1, -1, 0, 0) & inView);
}

void paintBanner(QPainter& painter, const QWidget& view, const QString& text) {
    const QRect strip(0, 0, view.width(), view.fontMetrics().height() + 10);
    painter.fillRect(strip, view.palette().highlight());
    painter.setPen(view.palette().color(QPalette::HighlightedText));
    painter.drawText(strip, Qt::AlignCenter, text);
}

/// Some layouts need Shift for a digit.
std::optional<int> digitOf(const QKeyEvent& event) {
    const bool isDigit = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9 &&
                         !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    return isDigit ? std::optional(event.key() - Qt::Key_0) : std::nullopt;
}

/// Only while the keyboard's cursor shows do Left, Right and Space belong to it. Otherwise they
/// steer playback. With the clue's brush the digits then belong to it too.
class PaintingMode final : public BoardMode {
public:
    explicit PaintingMode(BoardView& view) : BoardMode(view) {}

    bool press(const QMouseEvent& event) override {
        if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton) {
            editor().press(view().squareAt(event.position()), event.button() == Qt::RightButton);
        }
        return true;
    }

    void drag(const QMouseEvent& event) override {
        editor().drag(view().squareAt(event.position()));
    }

    void release(std::optional<Square> square) override {
        if (square) {
            editor().drag(*square);
        }
        editor().release();
        if (square && holdsClueBrush() && editor().grid().contains(*square)) {
            view().setKeyboardSquare(square); // for the digits to come
        }
    }

    bool canGrab(Square square) const override { return editor().wouldLift(square); }

    bool claims(const QKeyEvent& event) const override {
        const int key = event.key();
        if (!view().keyboardSquare()) {
            return key == Qt::Key_Up || key == Qt::Key_Down || isEnter(event) ||
                   (key == Qt::Key_Escape && editor().isStroking());
        }
        return directionOf(event) || isEnter(event) || isErase(event) || key == Qt::Key_Space ||
               key == Qt::Key_Escape || (holdsClueBrush() && digitOf(event));
    }

    void handle(const QKeyEvent& event) override {
        const std::optional<Square> cursor = view().keyboardSquare();
        if (cursor && holdsClueBrush() && editClue(*cursor, event)) {
            view().setKeyboardSquare(cursor); // so that a screen reader tells the number
        } else if (event.key() == Qt::Key_Escape && editor().isStroking()) {
            editor().cancel();
        } else if (event.key() == Qt::Key_Escape) {
            editor().release();
            view().setKeyboardSquare(std::nullopt);
        } else if (!cursor) {
            view().showCursor();
        } else if (directionOf(event)) {
            // Shift is to the cursor what the left button is to the mouse.
            if (!event.modifiers().testFlag(Qt::ShiftModifier)) {
                editor().release();
            } else if (!editor().isStroking()) {
                editor().press(*cursor, false);
            }
            editor().drag(view().moveCursor(strideOf(event)));
        } else {
            editor().press(*cursor, isErase(event));
            editor().release();
        }
    }

    void paintAids(QPainter& painter, const Geometry& geometry) const override {
        if (editor().grid().findFirst(letter::hole)) {
            paintExtent(painter, geometry, currentBoardTheme());
        }
        painter.setRenderHint(QPainter::Antialiasing);
        if (editor().layer() == Layer::Goal) {
            const bool isPartial = traitsOf(view().workspace().puzzle()).hasPartialGoal;
            paintBanner(painter, view(),
                        isPartial
                            ? BoardView::tr("Painting the goal: only the pieces that must arrive")
                            : BoardView::tr("Painting the goal"));
        }
        const std::optional<Square> square = view().pointedSquare();
        if (square && !editor().isStroking() && !view().isPointedFromElsewhere()) {
            paintBrushPreview(painter, *square, geometry.rectOf(*square));
            view().paintOutline(painter, geometry.rectOf(*square));
        }
    }

private:
    Editor& editor() const { return view().workspace().editor(); }
    bool holdsClueBrush() const { return editor().brush() == clueBrush; }

    /// Returns whether the key was one for typing a number.
    bool editClue(Square square, const QKeyEvent& event) {
        if (const std::optional<int> digit = digitOf(event)) {
            editor().typeDigit(square, *digit);
        } else if (event.key() == Qt::Key_Backspace) {
            editor().eraseDigit(square);
        } else if (editor().isTyping() && (isEnter(event) || event.key() == Qt::Key_Space)) {
            editor().release();
        } else {
            return false;
        }
        return true;
    }

    void paintBrushPreview(QPainter& painter, Square square, const QRectF& rect) const {
        const char content = editor().brush();
        if (view().hasOverlay() || editor().grid().at(square) == content ||
            editor().wouldLift(square)) {
            return;
        }
        Scene scene = view().workspace().scene();
        scene.men = editor().men();
        const BoardTheme theme = currentBoardTheme();
        painter.setOpacity(0.55);
        if (content == clueBrush) {
            if (!view().keyboardSquare() && !scene.clues->contains(square) &&
                !scene.showsManOn(square)) {
                paintClue(painter, rect, firstFreeClue(view().workspace().puzzle()), theme);
            }
        } else if (content == letter::hole) {
            painter.fillRect(rect, theme.background);
        } else if (!paintBrush(painter, rect, scene, content)) {
            painter.fillRect(rect,
                             scene.board->isDark(square) ? theme.darkSquare : theme.lightSquare);
        }
        painter.setOpacity(1);
    }
};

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

bool BoardMode::isEnter(const QKeyEvent& key) {
    return (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) &&
           !key.modifiers().testFlag(Qt::ControlModifier);
}

bool BoardMode::isErase(const QKeyEvent& key) {
    return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
}

BoardMode* makePaintingMode(BoardView& view) {
    return new PaintingMode(view);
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
