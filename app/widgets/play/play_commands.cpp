#include "app/control/workspace.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/dialogs/forms.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/play/results_dialog.h"
#include "app/widgets/window_parts.h"

#include <QActionGroup>

namespace caracole {
namespace {

QString nameOfHint(const std::optional<Hint>& hint, const Player& player) {
    if (!hint || !player.hint()) {
        return Actions::tr("&Hint");
    }
    return hint->grade == Hint::Grade::Move ? Actions::tr("S&how the Move")
                                            : Actions::tr("S&how the Rest");
}

void enablePlayCommands(const Actions& actions, Workspace& workspace) {
    const Player& player = workspace.player();
    const bool isPlaying = workspace.mode() == Mode::Play;
    const bool isPlayable = workspace.solver().problems().empty();
    const std::optional<Hint> hint = isPlaying ? player.nextHint() : std::nullopt;
    actions.playMode->setEnabled(isPlayable);
    actions.takeOver->setEnabled(workspace.mode() == Mode::Watch);
    actions.checkStored->setEnabled(isPlayable && !isPlaying &&
                                    !workspace.puzzle().solution.isEmpty());
    actions.hint->setEnabled(hint.has_value());
    setActionText(actions.hint, nameOfHint(hint, player));
    actions.restart->setEnabled(isPlaying && player.canUndo());
    actions.saveAttempt->setEnabled(isPlaying && player.canUndo() && workspace.savesAttempts());
}

/// One press too many must not give the whole answer away.
void giveHint(const WindowParts& parts) {
    Player& player = parts.workspace.player();
    const std::optional<Hint> hint = player.nextHint();
    if (hint && hint->grade == Hint::Grade::Rest &&
        ask(parts.window, Actions::tr("Show the rest of the solution?"),
            Actions::tr("It is played for you, to the end."), QMessageBox::Yes | QMessageBox::No,
            QMessageBox::No) != QMessageBox::Yes) {
        return;
    }
    player.askForHint();
}

void lockWhilePlaying(const WindowParts& parts) {
    const Actions& actions = parts.actions;
    auto* locked = new QActionGroup(parts.window);
    locked->setExclusive(false);
    for (QAction* action : {actions.addBlank,
                            actions.addExample,
                            actions.addChapter,
                            actions.addFiles,
                            actions.addClipboard,
                            actions.duplicate,
                            actions.remove,
                            actions.moveEarlier,
                            actions.moveLater,
                            actions.sortByDifficulty,
                            actions.sortByLength,
                            actions.sortBySolutions,
                            actions.sortByTitle,
                            actions.details,
                            actions.paintGoal,
                            actions.resetGoal,
                            actions.rotateRight,
                            actions.rotateLeft,
                            actions.mirrorLeftToRight,
                            actions.mirrorTopToBottom,
                            actions.crop,
                            actions.clearPieces,
                            actions.clearBoard,
                            actions.solve,
                            actions.stop,
                            actions.searchLonger,
                            actions.countSolutions,
                            actions.play,
                            actions.first,
                            actions.last}) {
        locked->addAction(action);
    }
    Workspace& workspace = parts.workspace;
    follow(actions, workspace, &Workspace::modeChanged,
           [&, locked] { locked->setDisabled(workspace.mode() == Mode::Play); });
    // A stray key must not give the answer away, so leaving takes a click or the menu.
    for (QAction* way : {actions.editMode, actions.watchMode, actions.whyMode}) {
        follow(actions, workspace, &Workspace::modeChanged,
               [&workspace, way, key = way->shortcut()] {
                   way->setShortcut(workspace.hidesAnswer() ? QKeySequence() : key);
               });
    }
}

std::optional<QString> askName(const WindowParts& parts, const Setting<QString>& which,
                               const QString& explanation) {
    std::optional<QString> name =
        askForPlayer(parts.window, parts.workspace.scorekeeper().folder().players(),
                     parts.settings.get(which), explanation);
    if (name) {
        parts.settings.set(which, *name);
    }
    return name;
}

void choosePlayer(const WindowParts& parts) {
    if (!parts.files.mayGiveUpAttempt()) {
        return;
    }
    if (const std::optional<QString> name =
            askName(parts, setting::playerName(parts.workspace.isForPupil()),
                    Actions::tr("Each player has their own stars, which stay on this computer."))) {
        parts.workspace.setPlayerName(*name);
    }
}

void beginPupilMode(const WindowParts& parts) {
    Workspace& workspace = parts.workspace;
    if (!parts.files.prepareForPupil() ||
        !askName(parts, setting::pupil,
                 Actions::tr("The menus go away, the book cannot be changed, and no answer is "
                             "shown. Stars, tries and hints are kept under this name."))) {
        return;
    }
    workspace.setForPupil(true);
    if (workspace.isForPupil()) {
        workspace.turnTo(workspace.firstUnsolvedPage().value_or(0));
        parts.board.setFocus();
    } else {
        parts.files.notify(Actions::tr("No puzzle of this book is ready to be played."));
    }
}

void bindPlayers(const WindowParts& parts) {
    const Actions& actions = parts.actions;
    Workspace& workspace = parts.workspace;
    onTrigger(actions.pupilMode, [parts] { beginPupilMode(parts); });
    onTrigger(actions.results, [parts] { showResults(parts); });
    onTrigger(actions.choosePlayer, [parts] { choosePlayer(parts); });

    // The settings are not followed, since another window may have another player.
    follow(actions, workspace, &Workspace::pupilModeChanged, [parts] {
        parts.workspace.setPlayerName(
            parts.settings.get(setting::playerName(parts.workspace.isForPupil())));
    });
    QObject::connect(&workspace, &Workspace::pupilModeChanged, parts.window, [parts] {
        parts.files.notify({});
        parts.files.offerOrphan();
        for (QAction* view : {parts.actions.moveGraph, parts.actions.distances}) {
            view->setChecked(false);
            view->setDisabled(parts.workspace.isForPupil());
        }
    });
    QObject::connect(&workspace.scorekeeper(), &Scorekeeper::failed, parts.window,
                     [parts](const QString& cause) {
                         parts.files.notify(
                             Actions::tr("The results cannot be kept. %1").arg(cause));
                     });
    // The map of distances shows the shortest ways.
    const auto noteDistances = [parts] {
        if (parts.actions.distances->isChecked() && parts.workspace.hidesAnswer()) {
            parts.workspace.scorekeeper().noteHelp();
        }
    };
    QObject::connect(actions.distances, &QAction::toggled, parts.window, noteDistances);
    QObject::connect(&workspace, &Workspace::modeChanged, parts.window, noteDistances);
    QObject::connect(&workspace.player(), &Player::moved, parts.window, noteDistances);
}

} // namespace

void bindPlay(const WindowParts& parts) {
    const Actions& actions = parts.actions;
    Workspace& workspace = parts.workspace;
    Player& player = workspace.player();
    onTrigger(actions.playMode, [&] { workspace.setMode(Mode::Play); });
    onTrigger(actions.takeOver, [&] { workspace.takeOver(); });
    onTrigger(actions.checkStored, [&] { workspace.check(workspace.puzzle().solution); });
    onTrigger(actions.hint, [parts] { giveHint(parts); });
    actions.hint->setAutoRepeat(false);
    onTrigger(actions.restart, [&] { player.restart(); });
    onTrigger(actions.saveAttempt, [parts] { parts.files.saveAttempt(false); });
    onTrigger(actions.save, [parts] {
        if (parts.actions.saveAttempt->isEnabled()) {
            parts.files.saveAttempt(true);
        } else {
            parts.files.save();
        }
    });

    const auto refresh = [&] { enablePlayCommands(actions, workspace); };
    follow(actions, workspace, &Workspace::modeChanged, refresh);
    follow(actions, player, &Player::changed, refresh);
    follow(actions, workspace.document(), &Document::changed, refresh);
    lockWhilePlaying(parts);
    bindPlayers(parts);
}

} // namespace caracole
