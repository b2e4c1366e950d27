#pragma once

#include "app/control/workspace.h"
#include "app/render/board_theme.h"
#include "app/render/geometry.h"
#include "app/widgets/board/camera.h"
#include "app/widgets/board/sketch.h"

#include <QString>
#include <QTimer>
#include <QWidget>

#include <optional>

namespace caracole {

/// Values drawn over the board's squares. While one is on show, the trail is left out.
class BoardOverlay {
public:
    virtual ~BoardOverlay() = default;

    virtual void paint(QPainter& painter, const Geometry& geometry,
                       const BoardTheme& theme) const = 0;
    /// The square's value in words; empty if it has none.
    virtual QString describe(Square square) const = 0;
};

class BoardMode;

/// Shows the workspace's scene. `BoardInput` hands its input to the `BoardMode` of the moment.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    Geometry boardGeometry() const { return fittedCamera().geometry(); }
    Square squareAt(QPointF point) const { return boardGeometry().squareAt(point); }
    BoardMode& mode() const;
    Sketch& sketch() { return sketch_; }
    /// The square's name and what stands on it, in words.
    QString describe(Square square) const;

    void zoomBy(double factor, std::optional<QPointF> anchor = std::nullopt);
    void panBy(QPointF distance);
    void fitBoard();
    bool isZoomed() const { return camera_.isZoomed(); }

    /// It is not owned, and null takes it away. Call `update` when its values change.
    void setOverlay(const BoardOverlay* overlay);
    bool hasOverlay() const { return overlay_ != nullptr; }

    /// The square under the keyboard's cursor or the pointer.
    std::optional<Square> pointedSquare() const;
    /// It may lie off the board.
    std::optional<Square> hoveredSquare() const { return hoveredSquare_; }
    void setHoveredSquare(std::optional<Square> square);
    /// As from a node of the move graph.
    bool isPointedFromElsewhere() const { return !keyboardSquare_ && !underMouse(); }
    /// The frame of the square that is pointed at.
    void paintOutline(QPainter& painter, const QRectF& rect) const;
    /// Where the keyboard paints or plays. It is unset while the mouse is in use.
    std::optional<Square> keyboardSquare() const { return keyboardSquare_; }
    void setKeyboardSquare(std::optional<Square> square);
    void showCursor();
    /// Returns where the cursor is then.
    Square moveCursor(Offset step);

signals:
    /// Describes the square under the pointer or the keyboard's cursor; empty if there is none.
    void pointedAt(const QString& description);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Camera& fittedCamera() const;
    void followCloseUp();
    void followScene();
    QString describeContent(Square square) const;
    /// Empty unless the point is on the marker of a goal.
    QString explainMarkerAt(QPointF point) const;
    void announceSquare();
    void keepInView(const Playback& playback);

    Workspace& workspace_;
    BoardMode* painting_;
    BoardMode* watching_;
    BoardMode* playing_;
    Sketch sketch_;
    mutable Camera camera_;
    /// A step of an explanation has zoomed in.
    bool isCloseUp_ = false;
    const BoardOverlay* overlay_ = nullptr;
    std::optional<Square> hoveredSquare_;
    std::optional<Square> keyboardSquare_;
    /// Where the cursor comes back; the bottom left square at first.
    std::optional<Square> lastCursor_;
    QTimer repaintDelay_;
};

} // namespace caracole
