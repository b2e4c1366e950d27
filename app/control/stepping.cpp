#include "app/control/stepping.h"

#include "app/control/workspace.h"

namespace caracole::stepping {
namespace {

using State = SolveController::State;

bool isExplaining(const Workspace& workspace) {
    return workspace.mode() == Mode::Why;
}

/// A lesson's question is on show, whether or not somebody is trying it.
bool isAsking(const Workspace& workspace) {
    return workspace.mode() == Mode::Edit || workspace.mode() == Mode::Play;
}

/// Nobody clicks through so many, so a lesson plays them.
bool isLong(const Playback& playback) {
    constexpr int mostMovesByHand = 40;
    return playback.moveCount() > mostMovesByHand;
}

bool hasStepsLeft(Workspace& workspace, int direction) {
    return direction > 0 ? step(workspace) < lastStep(workspace) : step(workspace) > 0;
}

bool turnPage(Workspace& workspace, int direction) {
    const std::optional<int> page = workspace.neighbour(direction);
    if (page) {
        workspace.turnTo(*page);
    }
    return page.has_value();
}

void stepInLesson(Workspace& workspace, int direction) {
    Playback& playback = workspace.playback();
    if (!isLong(playback)) {
        playback.stepBy(direction);
    } else if (direction > 0 && !playback.isPlaying()) {
        playback.play();
    } else {
        playback.jumpTo(direction > 0 ? playback.moveCount() : 0);
    }
}

void goOnInLesson(Workspace& workspace) {
    SolveController& solver = workspace.solver();
    if (!solver.problems().empty() ||
        (isExplaining(workspace) && workspace.explainer().explanation() != nullptr)) {
        turnPage(workspace, 1);
    } else if (isAsking(workspace) && solver.outcome().solution) {
        workspace.setMode(Mode::Watch);
    } else if (isAsking(workspace) && solver.state() == State::Idle) {
        solver.solve();
    } else {
        solver.stop(); // a class cannot wait for a proof
        workspace.setMode(Mode::Why);
    }
}

void goBackInLesson(Workspace& workspace) {
    Playback& playback = workspace.playback();
    if (isAsking(workspace)) {
        if (turnPage(workspace, -1)) { // to where the lesson left it
            workspace.setMode(Mode::Why);
            workspace.explainer().goTo(std::numeric_limits<int>::max());
        }
    } else if (isExplaining(workspace) && playback.moveCount() > 0) {
        playback.jumpTo(playback.moveCount());
    } else {
        workspace.setMode(Mode::Edit);
    }
}

} // namespace

int step(Workspace& workspace) {
    return isExplaining(workspace) ? workspace.explainer().step() : workspace.playback().step();
}

int lastStep(Workspace& workspace) {
    return isExplaining(workspace) ? workspace.explainer().lastStep()
                                   : workspace.playback().moveCount();
}

void jumpTo(Workspace& workspace, int step) {
    if (isExplaining(workspace)) {
        workspace.explainer().goTo(step);
    } else {
        workspace.playback().jumpTo(step);
    }
}

bool canGo(Workspace& workspace, int direction) {
    if (workspace.isPresenting()) {
        return !workspace.isForPupil() && (direction > 0 || !workspace.hidesAnswer());
    }
    return !workspace.hidesAnswer() && hasStepsLeft(workspace, direction);
}

void go(Workspace& workspace, int direction) {
    if (workspace.isPresenting() && (isAsking(workspace) || !hasStepsLeft(workspace, direction))) {
        (direction > 0 ? goOnInLesson : goBackInLesson)(workspace);
    } else if (isExplaining(workspace)) {
        workspace.explainer().goTo(step(workspace) + direction);
    } else if (workspace.isPresenting()) {
        stepInLesson(workspace, direction);
    } else {
        workspace.playback().stepBy(direction);
    }
}

} // namespace caracole::stepping
