#include "app/render/figures.h"
#include "app/render/signs.h"
#include "app/widgets/board/board_mode.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/board/painting_aids.h"
#include "app/widgets/kit/appearance.h"
#include "solver/puzzles/registry.h"

#include <QPainter>

namespace caracole {
namespace {

Selection::Combine combineOf(const QInputEvent& event) {
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        return Selection::Combine::Subtract;
    }
    return event.modifiers().testFlag(Qt::ShiftModifier) ? Selection::Combine::Add
                                                         : Selection::Combine::Replace;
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
            editor().press(view().squareAt(event.position()), event.button() == Qt::RightButton,
                           combineOf(event));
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

    bool canGrab(Square square) const override {
        return editor().wouldLift(square) || selection().contains(square);
    }

    bool claims(const QKeyEvent& event) const override {
        const int key = event.key();
        if (isForSelection(event)) {
            return true;
        }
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
        } else if (isForSelection(event)) {
            editSelection(event);
        } else if (event.key() == Qt::Key_Escape) {
            editor().release();
            view().setKeyboardSquare(std::nullopt);
        } else if (!cursor) {
            view().showCursor();
        } else if (directionOf(event)) {
            moveCursor(event);
        } else {
            editor().press(*cursor, isErase(event), combineOf(event));
            editor().release();
        }
    }

    void paintAids(QPainter& painter, const Geometry& geometry) const override {
        if (editor().grid().findFirst(letter::hole)) {
            paintHoleGrid(painter, editor().grid(), geometry, currentBoardTheme());
        }
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = view().palette().color(QPalette::Highlight);
        paintSelection(painter, selection().area(), geometry, accent);
        if (!editor().tool().selects()) {
            paintAxes(painter, editor().symmetry(), geometry, accent);
        }
        if (editor().layer() == Layer::Goal) {
            const bool isPartial = traitsOf(view().workspace().puzzle()).hasPartialGoal;
            paintBanner(painter, view(),
                        isPartial
                            ? BoardView::tr("Painting the goal: only the pieces that must arrive")
                            : BoardView::tr("Painting the goal"));
        }
        const std::optional<Square> square =
            view().keyboardSquare() ? view().keyboardSquare() : view().hoveredSquare();
        if (square && !editor().isStroking() && !view().isPointedFromElsewhere()) {
            paintPreviews(painter, geometry, *square);
        }
    }

private:
    Editor& editor() const { return view().workspace().editor(); }
    Selection& selection() const { return editor().selection(); }
    bool holdsClueBrush() const {
        return editor().brush() == clueBrush && !editor().tool().selects();
    }

    bool isForSelection(const QKeyEvent& event) const {
        return !selection().isEmpty() && (event.key() == Qt::Key_Escape || isErase(event) ||
                                          (directionOf(event) && !view().keyboardSquare()));
    }

    void editSelection(const QKeyEvent& event) {
        if (event.key() == Qt::Key_Escape) {
            selection().clear();
        } else if (isErase(event)) {
            selection().erase(Editor::tr("Erase"));
        } else {
            selection().moveBy(strideOf(event));
        }
    }

    /// Shift is to the cursor what the left button is to the mouse.
    void moveCursor(const QKeyEvent& event) {
        if (!event.modifiers().testFlag(Qt::ShiftModifier)) {
            editor().release();
        } else if (!editor().isStroking()) {
            editor().press(*view().keyboardSquare(), false);
        }
        // A single step may go past the edge. The cursor follows once the board has grown.
        const Square next = *view().keyboardSquare() + strideOf(event);
        if (!editor().grid().contains(next) && !event.modifiers().testFlag(Qt::ControlModifier)) {
            editor().drag(next);
        }
        editor().drag(view().moveCursor(strideOf(event)));
    }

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

    void paintPreviews(QPainter& painter, const Geometry& geometry, Square pointed) const {
        const std::vector<Square> squares = editor().squaresUnder(pointed);
        const bool paints = !view().hasOverlay() && !editor().wouldLift(pointed);
        for (std::size_t turn = 0; turn < squares.size(); ++turn) {
            const QRectF rect = geometry.rectOf(squares[turn]);
            if (paints) {
                paintBrushPreview(painter, squares[turn], rect, turn % 2 == 1);
            }
            painter.setOpacity(turn == 0 ? 1 : 0.5);
            view().paintOutline(painter, rect);
            painter.setOpacity(1);
        }
        if (squares.empty() && editor().grid().contains(pointed) &&
            !selection().contains(pointed)) {
            view().paintOutline(painter, geometry.rectOf(pointed));
        }
    }

    void paintBrushPreview(QPainter& painter, Square square, const QRectF& rect,
                           bool isTwin) const {
        const char content = editor().brush();
        const Board& grid = editor().grid();
        const Puzzle& puzzle = view().workspace().puzzle();
        Scene scene = view().workspace().scene();
        scene.men = editor().men();
        const BoardTheme theme = currentBoardTheme();
        painter.setOpacity(0.55);
        if (content == letter::empty || (content != letter::hole && !grid.exists(square))) {
            painter.fillRect(rect, grid.isDark(square) ? theme.darkSquare : theme.lightSquare);
        }
        if (content == clueBrush) {
            if (!view().keyboardSquare() && !scene.clues->contains(square) &&
                !scene.showsManOn(square)) {
                paintClue(painter, rect, firstFreeClue(puzzle), theme);
            }
        } else if (content == letter::hole) {
            painter.fillRect(rect, grid.exists(square) ? theme.background : Qt::transparent);
        } else if (const Man* man = scene.men.find(content);
                   man != nullptr && isTwin && mirrorsColour(puzzle, *man)) {
            paintMan(painter, rect,
                     Definition{content, opponentOf(man->side), man->piece()}.inRole(man->role));
        } else if (!grid.contains(square) || grid.at(square) != content) {
            paintBrush(painter, rect, scene, content);
        }
    }
};

} // namespace

BoardMode* makePaintingMode(BoardView& view) {
    return new PaintingMode(view);
}

} // namespace caracole
