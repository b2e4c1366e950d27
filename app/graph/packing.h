#pragma once

#include "app/graph/graph_layout.h"

#include <QSizeF>

#include <vector>

namespace caracole {

/// A point for each node, with the components turned and set side by side so that they can be drawn
/// as large as possible on a surface of this shape.
std::vector<QPointF> packComponents(const GraphLayout& layout, QSizeF surface);

} // namespace caracole
