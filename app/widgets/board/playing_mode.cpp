#include "app/render/figures.h"
#include "app/render/move_paths.h"
#include "app/widgets/board/board_mode.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/kit/appearance.h"
#include "solver/puzzles/registry.h"

#include <QApplication>
#include <QPainter>

#include <algorithm>
#include <span>

namespace caracole {
namespace {

/// A dot, or a ring where the square has something in its middle.
void paintTarget(QPainter& painter, const QRectF& square, bool isRing, const BoardTheme& theme) {
    const QColor colour = withOpacity(theme.trail, 0.62);
    const double size = square.width();
    const double radius = std::max(2.0, size * (isRing ? 0.44 : 0.13));
    painter.setPen(isRing ? QPen(colour, std::max(1.0, size * 0.07)) : QPen(Qt::NoPen));
    painter.setBrush(isRing ? QBrush() : QBrush(colour));
    painter.drawEllipse(square.center(), radius, radius);
}

/// A bolder arrow than the trail's, which is drawn for squares of this size.
QPainterPath boldArrow(Move move, const Geometry& geometry) {
    constexpr double boldness = 1.7;
    const double size = geometry.squareSize;
    return QTransform::fromScale(boldness, boldness)
        .map(arrowShape(geometry.centreOf(move.from) / boldness,
                        geometry.centreOf(move.to) / boldness, size, size * 0.12));
}

void paintWithWhiteEdge(QPainter& painter, const QPainterPath& shape, const QColor& colour) {
    painter.strokePath(shape, QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shape, colour);
}

/// The piece where it would have stood, and an arrow from the man who would attack.
void paintAmbush(QPainter& painter, const Player::Ambush& ambush, const Game& game,
                 const Geometry& geometry, const BoardTheme& theme) {
    painter.setOpacity(0.6);
    paintMan(painter, geometry.rectOf(ambush.move.to), game.manOn(ambush.move.from));
    painter.setOpacity(1);
    paintWithWhiteEdge(painter, boldArrow(ambush.threat, geometry), theme.mark);
}

/// Blue with a white edge, which no other mark on the board has.
void paintHint(QPainter& painter, const Hint& hint, const Geometry& geometry) {
    const QColor blue(0x2458c9);
    const double size = std::max(geometry.squareSize, 20.0);
    QPainterPath shape;
    if (hint.move && geometry.squareSize >= size) {
        shape = boldArrow(*hint.move, geometry);
    } else {
        const QPointF centre = geometry.centreOf(hint.text.squares().front());
        shape.addEllipse(centre, size * 0.5, size * 0.5);
        shape.addEllipse(centre, size * 0.42, size * 0.42);
    }
    paintWithWhiteEdge(painter, shape, blue);
}

/// The piece in hand, its legal moves, and the hint on show. `isOverNumbers` keeps the middle of
/// each square clear.
void paintPlayMarks(QPainter& painter, const Player& player, const Puzzle& puzzle,
                    const Geometry& geometry, const BoardTheme& theme, bool isOverNumbers) {
    if (player.playback().isPlaying()) {
        return;
    }
    if (const std::optional<Square> selected = player.selected();
        selected && !player.attempt()->played().first) {
        const double width = std::max(2.0, geometry.squareSize * 0.05);
        painter.setPen(QPen(theme.trail, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(geometry.rectOf(*selected) - QMarginsF(width, width, width, width) / 2);
    }
    for (const Square target : player.targets()) {
        const bool isTaken = player.attempt()->game().board().at(target) != letter::empty ||
                             puzzle.clues.contains(target) || puzzle.marks.contains(target);
        paintTarget(painter, geometry.rectOf(target), isTaken || isOverNumbers, theme);
    }
    if (player.hint()) {
        paintHint(painter, *player.hint(), geometry);
    }
    if (player.ambush()) {
        paintAmbush(painter, *player.ambush(), player.attempt()->game(), geometry, theme);
    }
}

/// A piece under the pointer, and its ghost on the square that it came from.
void paintCarriedPiece(QPainter& painter, const Scene& scene, Square from, QPointF pointer,
                       const Geometry& geometry, const BoardTheme& theme) {
    QRectF rect = geometry.rectOf(from);
    painter.fillRect(
        rect, withOpacity(scene.board->isDark(from) ? theme.darkSquare : theme.lightSquare, 0.7));
    rect.moveCenter(pointer);
    if (const Man* man = scene.men.find(scene.board->at(from))) {
        paintMan(painter, rect, *man);
    }
}

/// The step at which the route stood on a square that it has left.
std::optional<int> stepOfVisit(const Trail& trail, Square square) {
    const auto made = std::span(trail.solution->moves).first(trail.made);
    const auto leaving = std::ranges::find(made, square, &Move::from);
    return leaving == made.end() ? std::nullopt
                                 : std::optional(static_cast<int>(leaving - made.begin()));
}

/// A route of steps to the side is drawn in one stroke, square after square.
bool isDrawnByStrokes(const Puzzle& puzzle) {
    return traitsOf(puzzle).countsSquares() &&
           menOf(puzzle).firstMover().piece() == Piece::leaper(0, 1);
}

/// A click on a piece and then on a square, a drag, or the same by the keyboard's cursor.
class PlayingMode final : public BoardMode {
public:
    explicit PlayingMode(BoardView& view) : BoardMode(view) {
        connect(&view.workspace(), &Workspace::modeChanged, this,
                [this] { release(std::nullopt); });
        connect(&player(), &Player::changed, this, [this] {
            if (carried_ && player().selected() != carried_->from) {
                release(std::nullopt);
            }
        });
    }

    bool press(const QMouseEvent& event) override {
        if (event.button() != Qt::LeftButton) {
            return false;
        }
        const Square square = view().squareAt(event.position());
        const bool wasInHand = player().selected() == square;
        player().choose(square);
        if (player().selected() == square) {
            carried_ = Carried{square, event.position(), event.position(), wasInHand};
        }
        return true;
    }

    void drag(const QMouseEvent& event) override {
        if (!carried_) {
            return;
        }
        Carried carried = *carried_;
        carried.pointer = event.position();
        carried.hasMoved |= (carried.pointer - carried.pressedAt).manhattanLength() >=
                            QApplication::startDragDistance();
        const Square square = view().squareAt(carried.pointer);
        if (isTarget(square) && isDrawnByStrokes(view().workspace().puzzle())) {
            player().choose(square, Player::Motion::Jump);
            carried.from = square;
        }
        carried_ = player().selected() == carried.from ? std::optional(carried) : std::nullopt;
        view().update();
    }

    void release(std::optional<Square> square) override {
        const auto carried = std::exchange(carried_, std::nullopt);
        if (carried && square && square != carried->from) {
            player().moveTo(*square, Player::Motion::Jump);
        } else if (carried && square && carried->wasInHand && !carried->hasMoved) {
            player().deselect(); // or a man that it could take could never be chosen
        }
        view().update();
    }

    void letGo() override { player().deselect(); }
    bool canGrab(Square square) const override { return player().holdsPiece(square); }
    std::optional<Square> squareForCursor() const override { return player().selected(); }

    bool claims(const QKeyEvent& event) const override {
        return directionOf(event) || isEnter(event) || isErase(event) ||
               event.key() == Qt::Key_Space ||
               (event.key() == Qt::Key_Escape && view().keyboardSquare());
    }

    void handle(const QKeyEvent& event) override {
        const std::optional<Square> cursor = view().keyboardSquare();
        if (isErase(event)) {
            player().undo();
        } else if (event.key() == Qt::Key_Escape) {
            player().deselect();
            view().setKeyboardSquare(std::nullopt);
        } else if (!cursor) {
            view().showCursor();
        } else if (directionOf(event)) {
            view().moveCursor(strideOf(event));
        } else {
            player().choose(*cursor);
            view().setKeyboardSquare(cursor); // so that a screen reader tells what stands there now
        }
    }

    void paintAids(QPainter& painter, const Geometry& geometry) const override {
        const BoardTheme theme = currentBoardTheme();
        painter.setRenderHint(QPainter::Antialiasing);
        paintPlayMarks(painter, player(), view().workspace().puzzle(), geometry, theme,
                       view().hasOverlay());
        if (carried_ && carried_->hasMoved) {
            paintCarriedPiece(painter, view().workspace().scene(), carried_->from,
                              carried_->pointer, geometry, theme);
        }
    }

    QString annotate(const QString& words, Square square) const override {
        if (isTarget(square)) {
            return BoardView::tr("%1, a legal move").arg(words);
        }
        const Scene scene = view().workspace().scene();
        const std::optional<int> step =
            scene.traits.countsSquares() ? stepOfVisit(scene.trail, square) : std::nullopt;
        if (step && scene.hasClues()) {
            return BoardView::tr("%1, visited as number %2")
                .arg(words)
                .arg(stepNumber(scene.traits, *step));
        }
        return step ? BoardView::tr("%1, visited").arg(words) : words;
    }

private:
    struct Carried {
        Square from;
        QPointF pressedAt;
        QPointF pointer;
        bool wasInHand = false;
        bool hasMoved = false;
    };

    Player& player() const { return view().workspace().player(); }

    bool isTarget(Square square) const {
        const std::vector<Square> targets = player().targets();
        return std::find(targets.begin(), targets.end(), square) != targets.end();
    }

    std::optional<Carried> carried_;
};

} // namespace

BoardMode* makePlayingMode(BoardView& view) {
    return new PlayingMode(view);
}

} // namespace caracole
