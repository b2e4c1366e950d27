#include "app/widgets/generator/puzzle_preview.h"

#include "app/render/scene_painter.h"
#include "app/widgets/kit/appearance.h"

#include <QPainter>

namespace caracole {

void PuzzlePreview::setPuzzle(std::optional<Puzzle> puzzle) {
    puzzle_ = std::move(puzzle);
    update();
}

void PuzzlePreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr int roomForCoordinates = 32;
    if (puzzle_) {
        QPainter painter(this);
        paintScene(painter, sceneOf(*puzzle_),
                   Geometry::fit(puzzle_->board, rect(), roomForCoordinates, devicePixelRatio()),
                   currentBoardTheme());
    }
}

} // namespace caracole
