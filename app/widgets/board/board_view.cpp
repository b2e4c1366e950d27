#include "app/widgets/board/board_view.h"

#include "app/common/wording.h"
#include "app/render/rule_marks.h"
#include "app/render/scene_painter.h"
#include "app/render/signs.h"
#include "app/render/squares.h"
#include "app/widgets/board/board_accessible.h"
#include "app/widgets/board/board_input.h"
#include "app/widgets/board/board_mode.h"
#include "app/widgets/kit/appearance.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace caracole {
namespace {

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
    : workspace_(workspace), painting_(makePaintingMode(*this)), watching_(makeWatchingMode(*this)),
      playing_(makePlayingMode(*this)), sketch_(workspace) {
    installBoardAccessibility(); // first, or naming the widget would cache a plain interface
    setObjectName("board");
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(170, 240);
    installEventFilter(new BoardInput(*this));

    repaintDelay_.setSingleShot(true);
    repaintDelay_.setInterval(14);
    connect(&repaintDelay_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&sketch_, &Sketch::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::sceneChanged, this, &BoardView::followScene);
    connect(&workspace, &Workspace::modeChanged, this, [this] {
        if (!workspace_.canPaint()) {
            setKeyboardSquare(std::nullopt);
        }
    });
    connect(&workspace, &Workspace::modeChanged, this, &BoardView::followCloseUp);
    connect(&workspace.explainer(), &Explainer::changed, this, &BoardView::followCloseUp);
    connect(&workspace.player(), &Player::changed, this, &BoardView::announceSquare);
    connect(&workspace.document(), &Document::replaced, this, &BoardView::fitBoard);
    connect(&workspace.document(), &Document::aboutToReframe, this, [this](const QRect& frame) {
        fittedCamera().holdStill(frame);
        for (std::optional<Square>* square : {&keyboardSquare_, &hoveredSquare_, &lastCursor_}) {
            if (*square) {
                *square = **square + Offset{-frame.top(), -frame.left()};
            }
        }
    });
    connect(&workspace.document(), &Document::questionChanged, this,
            [this] { setKeyboardSquare(keyboardSquare_); });
    for (const Playback* playback : {&workspace.playback(), &workspace.player().playback()}) {
        connect(playback, &Playback::stateChanged, this, [this, playback] {
            keepInView(*playback);
            announceSquare();
        });
    }
}

BoardMode& BoardView::mode() const {
    if (workspace_.mode() == Mode::Play) {
        return *playing_;
    }
    return workspace_.canPaint() ? *painting_ : *watching_;
}

QString BoardView::describe(Square square) const {
    const QString value = overlay_ != nullptr ? overlay_->describe(square) : QString();
    return value.isEmpty() ? describeContent(square) : describeContent(square) + " · " + value;
}

QString BoardView::describeContent(Square square) const {
    const Scene scene = workspace_.scene();
    const auto nameOf = [&](char content) {
        if (const Man* man = scene.men.find(content)) {
            const bool isWalking = man == scene.men.walker() && workspace_.mode() != Mode::Edit;
            return translated(isWalking ? man->pieceName : man->name);
        }
        return content == letter::hole ? tr("Hole") : tr("Empty");
    };
    QString content = nameOf(scene.board->at(square));
    if (const auto clue = scene.clues->find(square); clue != scene.clues->end()) {
        content = (scene.board->at(square) == letter::empty ? QString() : content + " · ") +
                  tr("Clue %1").arg(clue->second);
    }
    QString text = tr("%1: %2").arg(QString::fromStdString(scene.board->name(square)), content);
    if (const auto mark = scene.marks->find(square); mark != scene.marks->end()) {
        text += " · " + translated(scene.type->mark(mark->second)->name);
    }
    if (const std::map<Square, int> left = movesLeftIn(scene); left.contains(square)) {
        text += " · " + translated(pluralPhrase("Board", "%n move(s) left").count(left.at(square)));
    }
    if (const std::vector<bool> isGuarded = guardedSquaresOf(scene);
        !isGuarded.empty() && isGuarded[scene.board->index(square)]) {
        text += " · " + tr("Guarded");
    }
    if (workspace_.editor().selection().contains(square)) {
        text += " · " + tr("Selected");
    }
    text = mode().annotate(text, square);
    if (scene.goal != nullptr && scene.men.find(scene.goal->at(square)) != nullptr) {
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

void BoardView::showCursor() {
    if (const std::optional<Square> square = mode().squareForCursor()) {
        lastCursor_ = square;
    }
    setKeyboardSquare(lastCursor_.value_or(Square{workspace_.puzzle().board.rows() - 1, 0}));
}

Square BoardView::moveCursor(Offset step) {
    setKeyboardSquare(*keyboardSquare_ + step);
    lastCursor_ = keyboardSquare_;
    return *keyboardSquare_;
}

void BoardView::paintOutline(QPainter& painter, const QRectF& rect) const {
    painter.setPen(
        QPen(palette().color(QPalette::Highlight), 3, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect.adjusted(1.5, 1.5, -1.5, -1.5));
}

QString BoardView::explainMarkerAt(QPointF point) const {
    const Scene scene = workspace_.scene();
    const Square square = squareAt(point);
    const QPointF middle = boardGeometry().centreOf(square);
    if (scene.goal == nullptr || !scene.goal->contains(square) || point.x() > middle.x() ||
        point.y() > middle.y()) {
        return {};
    }
    const Man* man = scene.men.find(scene.goal->at(square));
    return man == nullptr
               ? QString()
               : tr("The goal for %1: %2")
                     .arg(QString::fromStdString(scene.board->name(square)), translated(man->name));
}

bool BoardView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = static_cast<QHelpEvent&>(*event);
    QToolTip::showText(help.globalPos(), explainMarkerAt(help.pos()), this,
                       boardGeometry().rectOf(squareAt(help.pos())).toRect());
    return true;
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Geometry geometry = boardGeometry();
    const BoardTheme theme = currentBoardTheme();
    Scene scene = workspace_.scene();
    if (overlay_ != nullptr) {
        scene.trail.style = {.hasLines = false, .hasNumbers = false};
        scene.trail.journey = {};
        scene.isFinished = false;
        scene.isUnderOverlay = true;
    }
    paintScene(painter, scene, geometry, theme);
    if (overlay_ != nullptr) {
        painter.save();
        overlay_->paint(painter, geometry, theme);
        painter.restore();
        paintSigns(painter, scene, geometry, theme, SignLayer::OverMen);
    }
    mode().paintAids(painter, geometry);
    sketch_.paint(painter, geometry);
    if (keyboardSquare_) {
        paintKeyboardCursor(painter, geometry.rectOf(*keyboardSquare_));
    } else if (const auto square = pointedSquare(); square && isPointedFromElsewhere()) {
        paintOutline(painter, geometry.rectOf(*square));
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
    const double zoom = workspace_.isPresenting() ? 1.6 : 1;
    Geometry fit =
        Geometry::fit(board, rect(), coordinateMargin(board, rect()) * zoom, devicePixelRatio());
    fit.coordinateZoom = zoom;
    camera_.setFit(fit);
    if (!workspace_.editor().isStroking() || keyboardSquare_) {
        camera_.settle();
    }
    return camera_;
}

void BoardView::followCloseUp() {
    const Explanation::Step* step =
        workspace_.mode() == Mode::Why ? workspace_.explainer().stepOnShow() : nullptr;
    const bool wasCloseUp = std::exchange(isCloseUp_, step != nullptr && step->picture.closeUp);
    if (isCloseUp_) {
        const auto [topLeft, bottomRight] = *step->picture.closeUp;
        fittedCamera().closeIn({asPoint(topLeft), asPoint(bottomRight)});
    } else if (wasCloseUp) {
        camera_.reset();
    }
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

} // namespace caracole
