#include "app/widgets/board/board_picture.h"

#include "app/render/scene_painter.h"
#include "app/widgets/kit/appearance.h"
#include "solver/puzzles/registry.h"

#include <QPainter>
#include <QPainterPath>

namespace caracole {

BoardPicture::BoardPicture(const QString& accessibleName, QSize preferredSize)
    : preferredSize_(preferredSize) {
    setAccessibleName(accessibleName);
    setMinimumSize(180, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardPicture::setPuzzle(std::optional<Puzzle> puzzle) {
    puzzle_ = std::move(puzzle);
    if (puzzle_) {
        puzzle_->board = boardBefore(*puzzle_, puzzle_->solution);
    }
    update();
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/) {
    constexpr double margin = 28;
    constexpr double cornerRadius = 8;
    QPainter painter(this);
    QPainterPath outline;
    outline.addRoundedRect(rect(), cornerRadius, cornerRadius);
    painter.setClipPath(outline);
    if (!puzzle_) {
        painter.fillRect(rect(), currentBoardTheme().background);
        return;
    }
    Scene scene = sceneOf(*puzzle_);
    if (const Solution& solution = puzzle_->solution; solution.first) {
        scene.trail = {.solution = &solution,
                       .made = static_cast<int>(solution.moves.size()),
                       .isOverview = true};
    }
    paintScene(painter, scene,
               Geometry::fit(puzzle_->board, rect(), margin, devicePixelRatio()).snapped(),
               currentBoardTheme());
}

void paintThumbnail(QPainter& painter, const QRectF& rect, const Puzzle& puzzle) {
    Scene scene = sceneOf(puzzle);
    scene.hasCoordinates = false;
    paintScene(
        painter, scene,
        Geometry::fit(puzzle.board, rect, rect.width() / 20, painter.device()->devicePixelRatio()),
        currentBoardTheme());
}

} // namespace caracole
