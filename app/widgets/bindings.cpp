#include "app/widgets/bindings.h"

#include "app/control/stepping.h"
#include "app/render/scene_painter.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/icons.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <array>

namespace caracole {
namespace {

void bindHistory(const Actions& actions, Workspace& workspace) {
    QUndoStack& history = workspace.document().history();
    Player& player = workspace.player();
    onTrigger(actions.undo, [&] { workspace.activity().undo(); });
    onTrigger(actions.redo, [&] { workspace.activity().redo(); });
    const auto refresh = [&] {
        for (const auto& [action, offer] :
             {std::pair(actions.undo, workspace.activity().undoOffer()),
              std::pair(actions.redo, workspace.activity().redoOffer())}) {
            action->setEnabled(offer.isPossible);
            setActionText(action, offer.text);
        }
    };
    follow(actions, history, &QUndoStack::indexChanged, refresh);
    follow(actions, player, &Player::changed, refresh);
    follow(actions, workspace, &Workspace::modeChanged, refresh);
}

void bindTools(const Actions& actions, Editor& editor) {
    const std::array<std::pair<QAction*, const Tool*>, 6> tools = {
        {{actions.brushTool, &Tool::brush()},
         {actions.lineTool, &Tool::line()},
         {actions.rectangleTool, &Tool::rectangle()},
         {actions.fillTool, &Tool::fill()},
         {actions.selectTool, &Tool::selectRectangle()},
         {actions.selectAreaTool, &Tool::selectArea()}}};
    for (const auto& [action, tool] : tools) {
        onTrigger(action, [&editor, chosen = tool] { editor.setTool(*chosen); });
    }
    onTrigger(actions.paintGoal,
              [&](bool isOn) { editor.setLayer(isOn ? Layer::Goal : Layer::Start); });
    follow(actions, editor, &Editor::choiceChanged, [&, tools] {
        for (const auto& [action, tool] : tools) {
            action->setChecked(&editor.tool() == tool);
        }
        actions.paintGoal->setEnabled(editor.goal().has_value());
        actions.paintGoal->setChecked(editor.layer() == Layer::Goal);
    });
}

void bindBoardChanges(const Actions& actions, Document& document, Selection& selection) {
    const auto reshapes = [&](QAction* action, Reshape (*reshape)(const Board&)) {
        onTrigger(action, [=, &document, &selection] {
            if (selection.isEmpty()) {
                document.cancelDraft(); // it may have grown the board
                document.reshape(action->iconText(), reshape(document.puzzle().board));
            } else {
                selection.transform(action->iconText(), reshape);
            }
        });
    };
    reshapes(actions.rotateRight, [](const Board& board) { return Reshape::rotate(board, true); });
    reshapes(actions.rotateLeft, [](const Board& board) { return Reshape::rotate(board, false); });
    reshapes(actions.mirrorLeftToRight,
             [](const Board& board) { return Reshape::mirror(board, true); });
    reshapes(actions.mirrorTopToBottom,
             [](const Board& board) { return Reshape::mirror(board, false); });
    onTrigger(actions.crop, [&] {
        document.cancelDraft();
        document.reshape(actions.crop->iconText(), Reshape::crop(document.puzzle().board));
    });

    const auto edits = [&](QAction* action, const Document::Change& change) {
        onTrigger(action, [=, &document] { document.edit(action->iconText(), change); });
    };
    edits(actions.resetGoal, [](Puzzle& puzzle) { puzzle.goal.reset(); });
    edits(actions.clearPieces, clearPieces);
    edits(actions.clearBoard, [](Puzzle& puzzle) {
        puzzle.board = Board(puzzle.board.rows(), puzzle.board.columns());
        puzzle.goal.reset();
    });
    follow(actions, document, &Document::questionChanged,
           [&] { actions.resetGoal->setEnabled(document.puzzle().goal.has_value()); });
}

void bindSwitch(const Actions& actions, QAction* action, Settings& settings,
                const Setting<bool>& which) {
    onTrigger(action, [&](bool isOn) { settings.set(which, isOn); });
    follow(actions, settings, &Settings::changed,
           [&, action] { action->setChecked(settings.get(which)); });
}

void bindTheme(const Actions& actions, Settings& settings) {
    // In the order of `ThemeChoice`.
    const std::array choices = {actions.systemTheme, actions.lightTheme, actions.darkTheme};
    for (int index = 0; index < std::ssize(choices); ++index) {
        onTrigger(choices[index], [&settings, index] { settings.set(setting::theme, index); });
    }
    const auto refresh = [&settings, choices] {
        const int index = std::clamp<int>(settings.get(setting::theme), 0, choices.size() - 1);
        choices[index]->setChecked(true);
        applyTheme(static_cast<ThemeChoice>(index));
    };
    follow(actions, settings, &Settings::changed, refresh);
    follow(actions, desktopStyle(), &DesktopStyle::changed, refresh);
}

TourLook tourLookIn(const Settings& settings) {
    return static_cast<TourLook>(
        std::clamp(settings.get(setting::tourLook), 0, static_cast<int>(TourLook::Numbers)));
}

void bindTourLook(const Actions& actions, Workspace& workspace, Settings& settings) {
    // In the order of `TourLook`.
    const std::array looks = {actions.tourArrows, actions.tourLine, actions.tourNumbers};
    for (int index = 0; index < std::ssize(looks); ++index) {
        onTrigger(looks[index], [&settings, index] { settings.set(setting::tourLook, index); });
    }
    const auto refresh = [&, looks] {
        const TourLook look = tourLookIn(settings);
        const bool isTour = sceneOf(workspace.puzzle()).isTour();
        looks[static_cast<int>(look)]->setChecked(true);
        for (QAction* choice : looks) {
            choice->setEnabled(isTour);
        }
        for (QAction* part : {actions.trailLines, actions.trailNumbers}) {
            part->setEnabled(!isTour || look == TourLook::Arrows);
        }
    };
    follow(actions, settings, &Settings::changed, refresh);
    follow(actions, workspace.document(), &Document::questionChanged, refresh);
}

void bindSteps(const Actions& actions, Workspace& workspace) {
    onTrigger(actions.first, [&] { stepping::jumpTo(workspace, 0); });
    onTrigger(actions.previous, [&] { stepping::go(workspace, -1); });
    onTrigger(actions.next, [&] { stepping::go(workspace, 1); });
    onTrigger(actions.last, [&] { stepping::jumpTo(workspace, stepping::lastStep(workspace)); });
    const auto refresh = [&] {
        actions.first->setEnabled(stepping::step(workspace) > 0);
        actions.previous->setEnabled(stepping::canGo(workspace, -1));
        actions.next->setEnabled(stepping::canGo(workspace, 1));
        actions.last->setEnabled(stepping::step(workspace) < stepping::lastStep(workspace));
    };
    follow(actions, workspace.playback(), &Playback::stateChanged, refresh);
    follow(actions, workspace.explainer(), &Explainer::changed, refresh);
    follow(actions, workspace, &Workspace::modeChanged, refresh);
}

void bindJourney(const Actions& actions, Workspace& workspace) {
    onTrigger(actions.journey, [&] {
        Playback& playback = workspace.playbackOnShow();
        playback.toggleJourney(playback.journey().empty() ? std::max(playback.step() - 1, 0)
                                                          : playback.journey().front());
    });
    const auto refresh = [&] {
        const Playback& playback = workspace.playbackOnShow();
        actions.journey->setEnabled(playback.moveCount() > 0 &&
                                    !playback.timeline()->solution().first);
        actions.journey->setChecked(!playback.journey().empty());
    };
    follow(actions, workspace, &Workspace::modeChanged, refresh);
    follow(actions, workspace.playback(), &Playback::stateChanged, refresh);
    follow(actions, workspace.player().playback(), &Playback::stateChanged, refresh);
}

} // namespace

void bindEditing(const Actions& actions, Workspace& workspace) {
    bindHistory(actions, workspace);
    bindTools(actions, workspace.editor());
    bindBoardChanges(actions, workspace.document(), workspace.editor().selection());
}

void bindSolving(const Actions& actions, Workspace& workspace) {
    SolveController& solver = workspace.solver();
    actions.solve->setIcon(lineIcon("solve", QPalette::HighlightedText));
    onTrigger(actions.solve, [&] { workspace.solveAndWatch(); });
    onTrigger(actions.stop, [&] { solver.stop(); });
    onTrigger(actions.searchLonger, [&] { solver.searchLonger(); });
    follow(actions, solver, &SolveController::changed, [&] {
        actions.solve->setEnabled(solver.problems().empty());
        actions.stop->setEnabled(solver.state() == SolveController::State::Searching);
        actions.searchLonger->setEnabled(solver.canSearchLonger());
    });
}

void bindPlayback(const Actions& actions, Workspace& workspace) {
    Playback& playback = workspace.playback();
    onTrigger(actions.play, [&] { playback.isPlaying() ? playback.pause() : playback.play(); });
    bindSteps(actions, workspace);
    onTrigger(actions.editMode, [&] { workspace.setMode(Mode::Edit); });
    onTrigger(actions.watchMode, [&] { workspace.setMode(Mode::Watch); });
    bindJourney(actions, workspace);

    const QIcon playIcon = lineIcon("play", QPalette::HighlightedText);
    const QIcon pauseIcon = lineIcon("pause", QPalette::HighlightedText);
    follow(actions, playback, &Playback::stateChanged, [&, playIcon, pauseIcon] {
        actions.watchMode->setEnabled(playback.timeline() != nullptr);
        actions.play->setEnabled(playback.moveCount() > 0);
        actions.play->setIcon(playback.isPlaying() ? pauseIcon : playIcon);
        setActionText(actions.play, playback.isPlaying() ? Actions::tr("&Pause")
                                                         : Actions::tr("&Play the Solution"));
    });
    follow(actions, workspace, &Workspace::modeChanged, [&] {
        // In the order of `Mode`.
        const std::array modes = {actions.editMode, actions.watchMode, actions.playMode,
                                  actions.whyMode};
        modes[static_cast<int>(workspace.mode())]->setChecked(true);
        // A stray letter must not change the board that a class is watching.
        for (QAction* mirror : {actions.mirrorLeftToRight, actions.mirrorTopToBottom}) {
            mirror->setShortcutContext(workspace.mode() == Mode::Edit ? Qt::WindowShortcut
                                                                      : Qt::WidgetShortcut);
        }
    });
}

void bindSettings(const Actions& actions, Workspace& workspace, Settings& settings) {
    bindSwitch(actions, actions.solveOnEdit, settings, setting::solveOnEdit);
    bindSwitch(actions, actions.repeat, settings, setting::repeat);
    bindSwitch(actions, actions.trailLines, settings, setting::trailLines);
    bindSwitch(actions, actions.trailNumbers, settings, setting::trailNumbers);
    bindSwitch(actions, actions.reducedMotion, settings, setting::reducedMotion);
    bindSwitch(actions, actions.guardedSquares, settings, setting::guardedSquares);
    bindTheme(actions, settings);
    bindTourLook(actions, workspace, settings);
    follow(actions, workspace.document(), &Document::questionChanged,
           [&] { actions.guardedSquares->setEnabled(traitsOf(workspace.puzzle()).blackGuards); });

    const auto changesSpeed = [&](QAction* action, int change) {
        onTrigger(action, [&settings, change] {
            settings.set(setting::speed,
                         std::clamp(settings.get(setting::speed) + change, 0, Playback::fastest));
        });
    };
    changesSpeed(actions.slower, -10);
    changesSpeed(actions.faster, 10);

    follow(actions, settings, &Settings::changed, [&] {
        workspace.solver().setLimits(settings.limits());
        workspace.solver().setSolvesOnEdit(settings.get(setting::solveOnEdit));
        workspace.playback().setSpeed(settings.get(setting::speed));
        workspace.playback().setRepeats(settings.get(setting::repeat));
        for (Playback* playback : {&workspace.playback(), &workspace.player().playback()}) {
            playback->setReducedMotion(settings.get(setting::reducedMotion));
        }
        workspace.setTrailStyle({settings.get(setting::trailLines),
                                 settings.get(setting::trailNumbers),
                                 settings.get(setting::guardedSquares), tourLookIn(settings)});
    });
}

} // namespace caracole
