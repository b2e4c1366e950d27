#pragma once

#include "app/control/workspace.h"
#include "app/widgets/board/board_overlay.h"
#include "app/widgets/board/camera.h"

#include <QTimer>
#include <QWidget>

#include <optional>

namespace caracole {

class PlayMouse;

/// Shows the workspace's scene. `BoardMouse`, `PlayMouse` and `BoardKeys` handle its input.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    Geometry boardGeometry() const { return fittedCamera().geometry(); }
    /// The square's name and what stands on it, in words.
    QString describe(Square square) const;

    void zoomBy(double factor, std::optional<QPointF> anchor = std::nullopt);
    void panBy(QPointF distance);
    void fitBoard();
    bool isZoomed() const { return camera_.isZoomed(); }

    /// It is not owned, and null takes it away. Call `update` when its values change.
    void setOverlay(const BoardOverlay* overlay);

    /// The square under the keyboard's cursor or the pointer.
    std::optional<Square> pointedSquare() const;
    void setHoveredSquare(std::optional<Square> square);
    /// Where the keyboard paints or plays. It is unset while the mouse is in use.
    std::optional<Square> keyboardSquare() const { return keyboardSquare_; }
    void setKeyboardSquare(std::optional<Square> square);

signals:
    /// Describes the square under the pointer or the keyboard's cursor; empty if there is none.
    void pointedAt(const QString& description);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Camera& fittedCamera() const;
    void followScene();
    QString describeContent(Square square) const;
    /// As from a node of the move graph.
    bool isPointedFromElsewhere() const { return !keyboardSquare_ && !underMouse(); }
    void announceSquare();
    void keepInView(const Playback& playback);
    void paintEditingAids(QPainter& painter, const Geometry& geometry) const;
    void paintPlayingAids(QPainter& painter, const Geometry& geometry) const;
    void paintBrushPreview(QPainter& painter, Square square, const Geometry& geometry) const;

    Workspace& workspace_;
    PlayMouse* playMouse_;
    mutable Camera camera_;
    const BoardOverlay* overlay_ = nullptr;
    std::optional<Square> hoveredSquare_;
    std::optional<Square> keyboardSquare_;
    QTimer repaintDelay_;
};

} // namespace caracole
