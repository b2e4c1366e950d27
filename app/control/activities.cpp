#include "app/control/activities.h"

#include "app/control/workspace.h"
#include "app/render/scene_painter.h"

#include <utility>

namespace caracole {
namespace {

void showPlayback(Scene& scene, const Playback& playback) {
    scene.board = &playback.timeline()->board();
    scene.trail = playback.trail();
    scene.isFinished = scene.trail.made == playback.moveCount();
}

class Editing final : public Activity {
public:
    explicit Editing(Workspace& workspace) : Activity(workspace) {}

    QString instructions() const override {
        const Editor& editor = workspace().editor();
        if (!editor.selection().isEmpty()) {
            return Activity::tr("Drag the selection, or move it with the arrows. Shift adds to it "
                                "and Ctrl takes away. Esc lets it go.");
        }
        if (editor.tool().selects()) {
            return editor.tool().followsDrag()
                       ? Activity::tr("Drag to select a rectangle.")
                       : Activity::tr("Click to select the squares that hang together.");
        }
        if (editor.symmetry() == Symmetry::QuarterTurn &&
            editor.grid().rows() != editor.grid().columns()) {
            return Activity::tr("A quarter turn needs as many rows as columns to mirror every "
                                "square four times.");
        }
        if (editor.brush() == squareBrush) {
            return Activity::tr("Click or drag to make squares. Past the edge, the board grows. "
                                "The right button makes holes.");
        }
        if (editor.brush() == clueBrush) {
            return Activity::tr("Click a square and type its number, or drag to count on. Esc "
                                "gives the digits back to the brushes.");
        }
        return isPaintingGoal()
                   ? Activity::tr("You are painting the goal: where the pieces must end up.")
                   : Activity::tr("Click or drag to paint. The right button erases.");
    }

    void compose(Scene& scene) const override {
        const Timeline* timeline = workspace().playback().timeline();
        if (isPaintingGoal()) {
            scene.board = std::exchange(scene.goal, nullptr);
            scene.isGoal = true;
            scene.showsStartFaintly = scene.traits.hasPartialGoal;
        } else if (workspace().isPresenting()) {
            scene.highlights = {}; // a lesson's question gives nothing away
        } else if (timeline != nullptr && scene.traits.hasOneWalker) {
            scene.trail = {
                .solution = &timeline->solution(), .made = timeline->moveCount(), .isQuiet = true};
        }
        const Editor& editor = workspace().editor();
        if (const Man* man = editor.men().find(editor.brush());
            man != nullptr && man->side != Side::Neutral && !workspace().isPresenting()) {
            scene.sideInHand = man->side;
        }
    }

private:
    bool isPaintingGoal() const { return workspace().editor().layer() == Layer::Goal; }
};

class Watching final : public Activity {
public:
    explicit Watching(Workspace& workspace) : Activity(workspace) {}

    bool isAvailable() const override { return workspace().playback().timeline() != nullptr; }

    QString instructions() const override {
        return Activity::tr("Space plays and the arrow keys step. Click the board to edit it, or "
                            "draw on it with the right button.");
    }

    void compose(Scene& scene) const override { showPlayback(scene, workspace().playback()); }
};

class Explaining final : public Activity {
public:
    explicit Explaining(Workspace& workspace) : Activity(workspace) {}

    bool isAvailable() const override { return workspace().solver().problems().empty(); }

    void enter() override {
        if (workspace().solver().state() == SolveController::State::Idle) {
            workspace().solver().solve();
        }
        workspace().explainer().goTo(0);
        workspace().explainer().request();
    }

    QString instructions() const override {
        return Activity::tr(
            "The arrow keys step through the argument. Click the board to edit it.");
    }

    void compose(Scene& scene) const override {
        if (const Explanation::Step* step = workspace().explainer().stepOnShow()) {
            const Timeline* timeline = workspace().playback().timeline();
            illustrate(scene, step->picture, timeline != nullptr ? &timeline->board() : nullptr,
                       timeline != nullptr ? &timeline->solution() : nullptr);
        }
    }
};

/// Undo is for the player's moves here, and not for the puzzle's edits.
class Playing final : public Activity {
public:
    explicit Playing(Workspace& workspace) : Activity(workspace) {}

    bool isAvailable() const override { return workspace().solver().problems().empty(); }
    bool hidesAnswer() const override { return true; }

    void enter() override {
        player().resume();
        // The coach needs the optimum, and a player has no way to ask for the search.
        SolveController& solver = workspace().solver();
        if (solver.state() == SolveController::State::Idle ||
            solver.outcome().ending == Ending::Stopped) {
            solver.solve();
        }
    }
    void leave() override { player().pause(); }

    QString instructions() const override {
        return Activity::tr(
            "Click or drag to move, or use the arrow keys and Enter. Backspace takes back.");
    }

    void compose(Scene& scene) const override {
        showPlayback(scene, player().playback());
        const Attempt& attempt = *player().attempt();
        scene.isFinished = scene.isFinished && attempt.isFinished();
        if (const std::optional<Square> selected = player().selected()) {
            scene.sideInHand = attempt.game().manOn(*selected).side;
        }
        // The coach gives the reason why a puzzle is impossible, but no other.
        if (!player().refusal().isEmpty() || !workspace().solver().outcome().isImpossible) {
            scene.highlights = player().refusal().squares();
            scene.highlightsReason = false;
        }
    }

    Solution movesOnShow() const override { return player().attempt()->played(); }

    Offer undoOffer() const override {
        return {player().canUndo(), Activity::tr("&Undo the Move")};
    }
    Offer redoOffer() const override {
        return {player().canRedo(), Activity::tr("&Redo the Move")};
    }
    void undo() override { player().undo(); }
    void redo() override { player().redo(); }

private:
    Player& player() const { return workspace().player(); }
};

} // namespace

std::unique_ptr<Activity> Activity::of(Mode mode, Workspace& workspace) {
    switch (mode) {
    case Mode::Watch:
        return std::make_unique<Watching>(workspace);
    case Mode::Play:
        return std::make_unique<Playing>(workspace);
    case Mode::Why:
        return std::make_unique<Explaining>(workspace);
    case Mode::Edit:
        break;
    }
    return std::make_unique<Editing>(workspace);
}

Solution Activity::movesOnShow() const {
    const Timeline* timeline = workspace_.playback().timeline();
    return timeline != nullptr ? timeline->solution() : Solution();
}

Activity::Offer Activity::undoOffer() const {
    const QUndoStack& history = workspace_.document().history();
    return {history.canUndo(),
            history.canUndo() ? tr("&Undo %1").arg(history.undoText()) : tr("&Undo")};
}

Activity::Offer Activity::redoOffer() const {
    const QUndoStack& history = workspace_.document().history();
    return {history.canRedo(),
            history.canRedo() ? tr("&Redo %1").arg(history.redoText()) : tr("&Redo")};
}

void Activity::undo() {
    workspace_.document().history().undo();
}

void Activity::redo() {
    workspace_.document().history().redo();
}

} // namespace caracole
