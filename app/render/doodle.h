#pragma once

#include "app/render/geometry.h"

class QPainter;

namespace caracole {

/// An arrow that a person has drawn on the board, or a ring if it ends where it begins.
struct Doodle {
    enum class Pen { Green, Red, Blue, Yellow };

    Square from;
    Square to;
    Pen pen = Pen::Green;

    friend bool operator==(const Doodle&, const Doodle&) = default;
};

/// One that is still being drawn is thinner.
void paintDoodle(QPainter& painter, const Doodle& doodle, const Geometry& geometry, bool isDraft);

} // namespace caracole
