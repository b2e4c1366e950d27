#pragma once

#include "app/render/board_theme.h"
#include "solver/study/argument/illustration.h"

#include <QPointF>

#include <functional>
#include <optional>

class QPainter;

namespace caracole {

/// An illustration, and where its squares lie: on a board, or as the nodes of a graph.
struct IllustrationCanvas {
    QPainter& painter;
    const Illustration& picture;
    const BoardTheme& theme;
    /// Unset for a square that is not in view.
    std::function<std::optional<QPointF>(Square)> centreOf;
    double squareSize;
    /// Whether a man or a name takes the middle of the square.
    std::function<bool(Square)> isTaken;
    /// Nodes are round, and their lines run over the background.
    bool isOnGraph = false;
};

/// Under the men.
void paintPatches(const IllustrationCanvas& canvas);
/// Over them: everything else.
void paintIllustration(const IllustrationCanvas& canvas);

} // namespace caracole
