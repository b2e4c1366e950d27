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
    void reset() { zoom_.reset(); }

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
};

} // namespace caracole
