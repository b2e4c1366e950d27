#pragma once

#include "app/render/board_theme.h"
#include "app/render/geometry.h"

#include <QString>

class QPainter;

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

} // namespace caracole
