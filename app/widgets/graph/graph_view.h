#pragma once

#include "app/widgets/board/board_view.h"
#include "app/widgets/graph/unfolding.h"

#include <QWidget>

namespace caracole {

/// Shows the workspace's scene on the graph, and shares the pointer with the board.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView(BoardView& board, Unfolding& unfolding);

    /// The moves of the square that is pointed at, or else the size of the graph.
    QString caption() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<Square> squareAt(QPointF point) const;
    bool isPlaying() const { return board_.workspace().mode() == Mode::Play; }
    std::optional<Square> squareInFocus() const;
    QString describeSize() const;
    QString describeNode(int node) const;
    void describeGraph();

    BoardView& board_;
    Unfolding& unfolding_;
};

} // namespace caracole
