#include "app/export/stage.h"

#include "app/render/scene_painter.h"
#include "solver/puzzles/registry.h"

#include <utility>

namespace caracole::exporting {

Stage::Stage(Exhibit exhibit, TrailStyle style)
    : exhibit_(std::move(exhibit)), style_(style), goal_(typeOf(puzzle()).goal(puzzle())),
      problems_(typeOf(puzzle()).problems(puzzle())) {
    if (exhibit_.outcome.solution) {
        start_ = boardBefore(puzzle(), *exhibit_.outcome.solution);
        timeline_.emplace(start_, exhibit_.outcome.solution);
    }
}

Traits Stage::traits() const {
    return traitsOf(puzzle());
}

Scene Stage::question() const {
    Scene scene = sceneOf(puzzle());
    scene.trail.style = style_;
    scene.goal = goal_ ? &*goal_ : nullptr;
    return scene;
}

Scene Stage::bareStart() const {
    return sceneOf(puzzle());
}

Scene Stage::goal() const {
    Scene scene = sceneOf(puzzle());
    scene.board = &*goal_;
    scene.isGoal = true;
    return scene;
}

Scene Stage::answer() const {
    Scene scene = question();
    if (timeline_) {
        scene.board = &start_;
        scene.trail = {.solution = &timeline_->solution(),
                       .made = timeline_->moveCount(),
                       .style = style_,
                       .isOverview = true};
    }
    return timeline_ ? scene : withReason(scene);
}

Scene Stage::illustrating(const Illustration& picture) const {
    Scene scene = bareStart();
    illustrate(scene, picture, &start_, exhibit_.outcome.solution.get());
    return scene;
}

Scene Stage::withReason(Scene scene) const {
    if (!problems_.empty()) {
        scene.highlights = problems_.front().squares();
    } else if (exhibit_.outcome.isProved()) {
        scene.highlights = exhibit_.outcome.proof.squares();
        scene.highlightsReason = true;
    }
    return scene;
}

Scene Stage::at(double position) {
    const int made = static_cast<int>(position);
    timeline_->seek(made);
    Scene scene = question();
    scene.board = &timeline_->board();
    scene.isFinished = made == timeline_->moveCount() && exhibit_.outcome.length.has_value();
    scene.trail = {.solution = &timeline_->solution(),
                   .made = made,
                   .progress = position - made,
                   .style = style_};
    return scene;
}

} // namespace caracole::exporting
