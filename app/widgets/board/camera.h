#pragma once

#include "app/render/geometry.h"

#include <optional>

namespace caracole {

/// Which part of a board is in view. Until it is zoomed, all of it is.
class Camera {
public:
    /// Takes the geometry at which the whole board fits.
    void setFit(const Geometry& fit);
    Geometry geometry() const;

    bool isZoomed() const { return zoom_.has_value(); }
    void reset();

    /// The board is about to take this frame, and its squares are to stay where they are.
    void holdStill(const QRect& frame);
    /// Fits a board that was held still, if it has outgrown the view.
    void settle();

    /// The spot of the board under `anchor` stays there.
    void zoomBy(double factor, QPointF anchor);
    /// Fills the view with these squares, and a little around them.
    void closeIn(const QRect& squares);
    void panBy(QPointF distance);
    /// Pans as little as brings the square, and a little around it, into view.
    void reveal(Square square);

private:
    struct Zoom {
        double squareSize;
        /// The spot at the viewport's centre, in squares from the board's top left corner.
        QPointF centre;
    };

    void keepBoardInView();

    Geometry fit_;
    std::optional<Zoom> zoom_;
    std::optional<Geometry> held_;
    /// What is to be held once the board has its size.
    std::optional<Geometry> expected_;
};

} // namespace caracole
