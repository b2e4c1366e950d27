#include "app/widgets/graph/graph_view.h"

#include "app/common/wording.h"
#include "app/graph/graph_painter.h"
#include "app/render/squares.h"
#include "app/widgets/kit/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace caracole {
namespace {

constexpr int viewMargin = 12;

} // namespace

GraphView::GraphView(BoardView& board, Unfolding& unfolding)
    : board_(board), unfolding_(unfolding) {
    setObjectName("graph");
    setAccessibleName(tr("Move graph"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(150, 200);
    const auto redraw = qOverload<>(&QWidget::update);
    connect(&unfolding, &Unfolding::moved, this, redraw);
    connect(&board.workspace(), &Workspace::sceneChanged, this, redraw);
    connect(&board.workspace().player(), &Player::changed, this, redraw);
    connect(&board, &BoardView::pointedAt, this, redraw);
    connect(&unfolding, &Unfolding::graphChanged, this, &GraphView::describeGraph);
}

QString GraphView::caption() const {
    const SquareGraph* graph = unfolding_.graph();
    if (graph == nullptr) {
        return {};
    }
    const std::optional<Square> square = board_.pointedSquare();
    if (const std::optional<int> node = square ? graph->nodeOf(*square) : std::nullopt) {
        return describeNode(*node);
    }
    return describeSize();
}

QString GraphView::describeSize() const {
    const SquareGraph* graph = unfolding_.graph();
    return tr("%n square(s)", nullptr, graph->size()) + " · " +
           tr("%n link(s)", "an edge of the move graph", static_cast<int>(graph->edges.size()));
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const BoardTheme theme = currentBoardTheme();
    paintBackdrop(painter, rect(), theme);
    if (const SquareGraph* graph = unfolding_.graph()) {
        paintGraph(painter, board_.workspace().scene(), *graph, unfolding_.geometry(), theme,
                   squareInFocus());
    } else {
        painter.setPen(theme.coordinates);
        painter.drawText(rect().adjusted(2 * viewMargin, 0, -2 * viewMargin, 0),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         translated(SquareGraph::whyTooLarge()));
    }
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    unfolding_.setViewport(rect().adjusted(viewMargin, viewMargin, -viewMargin, -viewMargin));
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Square> square = squareAt(event->position());
    if (square && board_.keyboardSquare()) {
        board_.setKeyboardSquare(std::nullopt);
    }
    board_.setHoveredSquare(square);
    setCursor(square && isPlaying() ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    const std::optional<Square> square = squareAt(event->position());
    if (square && isPlaying() && event->button() == Qt::LeftButton) {
        board_.workspace().player().choose(*square);
    }
}

void GraphView::leaveEvent(QEvent* /*event*/) {
    board_.setHoveredSquare(std::nullopt);
}

std::optional<Square> GraphView::squareAt(QPointF point) const {
    const std::optional<int> node = unfolding_.geometry().nodeAt(point);
    return node ? std::optional(unfolding_.graph()->squares[*node]) : std::nullopt;
}

// A player who has taken up one of several pieces must see which, wherever the pointer goes.
std::optional<Square> GraphView::squareInFocus() const {
    Workspace& workspace = board_.workspace();
    const bool isHolding =
        isPlaying() && !workspace.scene().traits.hasOneWalker && workspace.player().selected();
    return isHolding ? workspace.player().selected() : board_.pointedSquare();
}

QString GraphView::describeNode(int node) const {
    const SquareGraph& graph = *unfolding_.graph();
    const auto nameOf = [&](int named) {
        return QString::fromStdString(board_.workspace().puzzle().board.name(graph.squares[named]));
    };
    QStringList neighbours;
    for (const int neighbour : graph.neighboursOf(node)) {
        neighbours.append(nameOf(neighbour));
    }
    return neighbours.isEmpty() ? tr("%1 has no moves").arg(nameOf(node))
                                : tr("%1 leads to %2").arg(nameOf(node), neighbours.join(", "));
}

// A screen reader gets a small graph whole, as a list of each square's moves.
void GraphView::describeGraph() {
    constexpr int mostListed = 64;
    const SquareGraph* graph = unfolding_.graph();
    QStringList lines = {graph != nullptr ? describeSize()
                                          : translated(SquareGraph::whyTooLarge())};
    if (graph != nullptr && graph->size() <= mostListed) {
        for (int node = 0; node < graph->size(); ++node) {
            lines.append(describeNode(node));
        }
    }
    setAccessibleDescription(lines.join('\n'));
}

} // namespace caracole
