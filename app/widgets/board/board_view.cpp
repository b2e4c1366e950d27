#include "app/widgets/board/board_view.h"

#include "app/common/wording.h"
#include "app/render/figures.h"
#include "app/render/scene_painter.h"
#include "app/render/squares.h"
#include "app/widgets/board/board_accessible.h"
#include "app/widgets/board/board_keys.h"
#include "app/widgets/board/board_mouse.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/play/play_marks.h"
#include "app/widgets/play/play_mouse.h"

#include <QPainter>

#include <algorithm>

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

bool hasLeft(const Solution& route, int made, Square square) {
    return std::any_of(route.moves.begin(), route.moves.begin() + made,
                       [&](Move move) { return move.from == square; });
}

void paintOutline(QPainter& painter, const QRectF& rect, const QPalette& palette) {
    painter.setPen(
        QPen(palette.color(QPalette::Highlight), 3, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect.adjusted(1.5, 1.5, -1.5, -1.5));
}

void paintKeyboardCursor(QPainter& painter, QRectF rect) {
    const double inset = rect.width() < 14 ? -4 : 2;
    rect.adjust(inset, inset, -inset, -inset);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 5), QPen(Qt::black, 2)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(rect, 3, 3);
    }
}

} // namespace

BoardView::BoardView(Workspace& workspace)
    : workspace_(workspace), playMouse_(new PlayMouse(*this)) {
    installBoardAccessibility(); // first, or naming the widget would cache a plain interface
    setObjectName("board");
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 240);
    installEventFilter(new BoardMouse(*this));
    installEventFilter(new BoardKeys(*this));
    installEventFilter(playMouse_); // last, so that it is asked first

    repaintDelay_.setSingleShot(true);
    repaintDelay_.setInterval(14);
    connect(&repaintDelay_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::sceneChanged, this, &BoardView::followScene);
    connect(&workspace, &Workspace::modeChanged, this, [this] {
        if (!workspace_.canPaint()) {
            setKeyboardSquare(std::nullopt);
        }
    });
    connect(&workspace.player(), &Player::changed, this, [this] {
        if (workspace_.mode() == Mode::Play) {
            announceSquare();
        }
    });
    connect(&workspace.document(), &Document::replaced, this, &BoardView::fitBoard);
    connect(&workspace.document(), &Document::questionChanged, this,
            [this] { setKeyboardSquare(keyboardSquare_); });
    for (const Playback* playback : {&workspace.playback(), &workspace.player().playback()}) {
        connect(playback, &Playback::stateChanged, this, [this, playback] {
            keepInView(*playback);
            announceSquare();
        });
    }
}

QString BoardView::describe(Square square) const {
    const QString value = overlay_ != nullptr ? overlay_->describe(square) : QString();
    return value.isEmpty() ? describeContent(square) : describeContent(square) + " · " + value;
}

QString BoardView::describeContent(Square square) const {
    const Scene scene = workspace_.scene();
    const auto nameOf = [&](char content) {
        if (content == letter::runner && workspace_.mode() != Mode::Edit) {
            return translated(scene.mover.label());
        }
        if (const Brush* brush = scene.type->brush(content)) {
            return translated(brush->name);
        }
        return content == letter::hole ? tr("Hole") : tr("Empty");
    };
    QString text = tr("%1: %2").arg(QString::fromStdString(scene.board->name(square)),
                                    nameOf(scene.board->at(square)));
    if (workspace_.mode() == Mode::Play) {
        const std::vector<Square> targets = workspace_.player().targets();
        if (std::find(targets.begin(), targets.end(), square) != targets.end()) {
            text = tr("%1, a legal move").arg(text);
        } else if (hasLeft(*scene.trail.solution, scene.trail.made, square) &&
                   scene.traits.countsSquares()) {
            text = tr("%1, visited").arg(text);
        }
    }
    if (scene.goal != nullptr && scene.type->brush(scene.goal->at(square)) != nullptr) {
        return tr("%1 (goal: %2)").arg(text, nameOf(scene.goal->at(square)));
    }
    return text;
}

void BoardView::zoomBy(double factor, std::optional<QPointF> anchor) {
    fittedCamera().zoomBy(factor, anchor.value_or(QRectF(rect()).center()));
    update();
}

void BoardView::panBy(QPointF distance) {
    fittedCamera().panBy(distance);
    update();
}

void BoardView::fitBoard() {
    camera_.reset();
    update();
}

void BoardView::setOverlay(const BoardOverlay* overlay) {
    overlay_ = overlay;
    update();
}

void BoardView::setHoveredSquare(std::optional<Square> square) {
    if (square != hoveredSquare_) {
        hoveredSquare_ = square;
        announceSquare();
        update();
    }
}

void BoardView::setKeyboardSquare(std::optional<Square> square) {
    if (square) {
        const Board& board = workspace_.puzzle().board;
        square = {std::clamp(square->row, 0, board.rows() - 1),
                  std::clamp(square->column, 0, board.columns() - 1)};
        fittedCamera().reveal(*square);
    }
    keyboardSquare_ = square;
    announceSquare();
    announceToScreenReader(*this);
    followScene();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Geometry geometry = boardGeometry();
    const BoardTheme theme = currentBoardTheme();
    Scene scene = workspace_.scene();
    if (overlay_ != nullptr) {
        scene.trail.style = {.hasLines = false, .hasNumbers = false};
    }
    paintScene(painter, scene, geometry, theme);
    if (overlay_ != nullptr) {
        painter.save();
        overlay_->paint(painter, geometry, theme);
        painter.restore();
    }
    if (workspace_.canPaint()) {
        paintEditingAids(painter, geometry);
    } else if (workspace_.mode() == Mode::Play) {
        paintPlayingAids(painter, geometry);
    }
    if (keyboardSquare_) {
        paintKeyboardCursor(painter, geometry.rectOf(*keyboardSquare_));
    } else if (const auto square = pointedSquare(); square && isPointedFromElsewhere()) {
        paintOutline(painter, geometry.rectOf(*square), palette());
    }
}

void BoardView::paintEditingAids(QPainter& painter, const Geometry& geometry) const {
    if (workspace_.puzzle().board.findFirst(letter::hole)) {
        paintExtent(painter, geometry, currentBoardTheme());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (workspace_.editor().layer() == Layer::Goal) {
        paintBanner(painter, *this, tr("Painting the goal"));
    }
    const std::optional<Square> square = pointedSquare();
    if (square && !workspace_.editor().isStroking() && !isPointedFromElsewhere()) {
        paintBrushPreview(painter, *square, geometry);
    }
}

void BoardView::paintPlayingAids(QPainter& painter, const Geometry& geometry) const {
    const BoardTheme theme = currentBoardTheme();
    painter.setRenderHint(QPainter::Antialiasing);
    paintPlayMarks(painter, workspace_.player(), geometry, theme, overlay_ != nullptr);
    if (const auto carried = playMouse_->carried()) {
        paintCarriedPiece(painter, workspace_.scene(), carried->from, carried->pointer, geometry,
                          theme);
    }
}

void BoardView::keepInView(const Playback& playback) {
    if (playback.step() > 0 && playback.isFollowable()) {
        fittedCamera().reveal(playback.timeline()->solution().moves[playback.step() - 1].to);
    }
}

// The fit follows the board, the widget's size and its screen, so it is found afresh each time.
Camera& BoardView::fittedCamera() const {
    const Board& board = workspace_.puzzle().board;
    camera_.setFit(
        Geometry::fit(board, rect(), coordinateMargin(board, rect()), devicePixelRatio()));
    return camera_;
}

void BoardView::followScene() {
    // After an edit it waits a frame: most answers have come by then, so the route does not blink.
    if (workspace_.mode() != Mode::Edit ||
        workspace_.solver().state() != SolveController::State::Searching) {
        update();
    } else if (!repaintDelay_.isActive()) {
        repaintDelay_.start();
    }
}

std::optional<Square> BoardView::pointedSquare() const {
    const std::optional<Square> square = keyboardSquare_ ? keyboardSquare_ : hoveredSquare_;
    return square && workspace_.puzzle().board.contains(*square) ? square : std::nullopt;
}

void BoardView::announceSquare() {
    const std::optional<Square> square = pointedSquare();
    emit pointedAt(square ? describe(*square) : QString());
}

void BoardView::paintBrushPreview(QPainter& painter, Square square,
                                  const Geometry& geometry) const {
    const Editor& editor = workspace_.editor();
    const Scene scene = workspace_.scene();
    const BoardTheme theme = currentBoardTheme();
    const QRectF rect = geometry.rectOf(square);
    if (overlay_ == nullptr && editor.grid().at(square) != editor.brush() &&
        !editor.wouldLift(square)) {
        painter.setOpacity(0.55);
        if (const Brush* brush = scene.type->brush(editor.brush())) {
            paintFigure(painter, rect, *brush, scene.mover);
        } else if (editor.brush() == letter::hole) {
            painter.fillRect(rect, theme.background);
        } else {
            painter.fillRect(rect,
                             scene.board->isDark(square) ? theme.darkSquare : theme.lightSquare);
        }
        painter.setOpacity(1);
    }
    paintOutline(painter, rect, palette());
}

} // namespace caracole
