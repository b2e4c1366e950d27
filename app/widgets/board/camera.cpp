#include "app/widgets/board/camera.h"

#include <algorithm>
#include <utility>

namespace caracole {

void Camera::setFit(const Geometry& fit) {
    if (expected_ && expected_->rows == fit.rows && expected_->columns == fit.columns) {
        held_ = std::exchange(expected_, std::nullopt);
        if (zoom_) {
            zoom_->centre = (fit.viewport.center() - held_->origin) / held_->squareSize;
        }
    } else if (fit.rows != fit_.rows || fit.columns != fit_.columns ||
               (zoom_ && zoom_->squareSize <= fit.squareSize)) {
        reset();
    }
    fit_ = fit;
    keepBoardInView();
}

void Camera::reset() {
    zoom_.reset();
    held_.reset();
    expected_.reset();
}

void Camera::holdStill(const QRect& frame) {
    expected_ = geometry();
    expected_->origin = expected_->rectOf(frame).topLeft();
    expected_->rows = frame.height();
    expected_->columns = frame.width();
}

void Camera::settle() {
    constexpr double roomAround = 24;
    if (held_ &&
        (held_->viewport != fit_.viewport || held_->pixelRatio != fit_.pixelRatio ||
         (!zoom_ && !fit_.viewport.contains(held_->boardRect() + (QMarginsF() + roomAround))))) {
        held_.reset();
    }
}

Geometry Camera::geometry() const {
    if (held_) {
        return *held_;
    }
    if (!zoom_) {
        return fit_;
    }
    Geometry zoomed = fit_;
    zoomed.squareSize = zoom_->squareSize;
    zoomed = zoomed.snapped();
    zoomed.origin = fit_.viewport.center() - zoom_->centre * zoomed.squareSize;
    return zoomed.snapped();
}

void Camera::zoomBy(double factor, QPointF anchor) {
    constexpr double largestSquare = 240;
    const Geometry before = geometry();
    const QPointF spot = (anchor - before.origin) / before.squareSize;
    const double size =
        std::min((zoom_ ? zoom_->squareSize : before.squareSize) * factor, largestSquare);
    held_.reset();
    if (size <= fit_.squareSize * 1.001) {
        reset();
        return;
    }
    zoom_ = Zoom{size, {}};
    zoom_->centre = spot - (anchor - fit_.viewport.center()) / geometry().squareSize;
    keepBoardInView();
}

void Camera::closeIn(const QRect& squares) {
    const double size = std::min(fit_.viewport.width() / (squares.width() + 2),
                                 fit_.viewport.height() / (squares.height() + 2));
    held_.reset();
    zoom_ = Zoom{size, QRectF(squares).center()};
    setFit(fit_);
}

void Camera::panBy(QPointF distance) {
    if (zoom_ && !distance.isNull()) {
        held_.reset();
        zoom_->centre -= distance / geometry().squareSize;
        keepBoardInView();
    }
}

void Camera::reveal(Square square) {
    constexpr double border = 48;
    const QRectF wanted = geometry().rectOf(square).adjusted(-border, -border, border, border);
    const QRectF view = fit_.viewport;
    panBy(
        {std::max(0.0, view.left() - wanted.left()) + std::min(0.0, view.right() - wanted.right()),
         std::max(0.0, view.top() - wanted.top()) +
             std::min(0.0, view.bottom() - wanted.bottom())});
}

void Camera::keepBoardInView() {
    if (!zoom_) {
        return;
    }
    constexpr double mostGap = 64;
    const double size = geometry().squareSize;
    const auto clamped = [&](double centre, int squares, double viewLength) {
        const double least = std::min((viewLength / 2 - mostGap) / size, squares / 2.0);
        return std::clamp(centre, least, squares - least);
    };
    zoom_->centre = {clamped(zoom_->centre.x(), fit_.columns, fit_.viewport.width()),
                     clamped(zoom_->centre.y(), fit_.rows, fit_.viewport.height())};
}

} // namespace caracole
