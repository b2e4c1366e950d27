#include "app/widgets/play/play_panel.h"

#include "app/common/wording.h"
#include "app/control/playing/score_sheet.h"
#include "app/widgets/answer/goal_key.h"
#include "app/widgets/answer/move_list.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/play/coach_card.h"
#include "app/widgets/play/reward.h"
#include "solver/puzzles/registry.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace caracole {

QString adviceFor(const Player& player) {
    if (!player.refusal().isEmpty() || !player.hint()) {
        return translated(player.refusal());
    }
    const QString hint = translated(player.hint()->text);
    return player.standing().here.isProved()
               ? hint
               : PlayPanel::tr("%1 This is the best way known, but it is not proved best.")
                     .arg(hint);
}

namespace {

/// A line for each kind of piece that can move, unless there are too many to read.
QString movesOfPieces(const Puzzle& puzzle) {
    constexpr std::size_t mostExplained = 2;
    const Men men = menOf(puzzle);
    const auto isMover = [&](const Piece& piece) { return men.firstMover().piece() == piece; };
    const bool stepsAmongClues = !puzzle.clues.empty() && (isMover(Piece(Piece::Kind::King)) ||
                                                           isMover(Piece::leaper(0, 1)));
    if (traitsOf(puzzle).mustTurn || stepsAmongClues) {
        return {}; // the task tells it
    }
    std::vector<Piece> pieces;
    for (const Man* man : men.on(puzzle.board)) {
        if (man->role == Role::Mover && std::ranges::count(pieces, man->piece()) == 0) {
            pieces.push_back(man->piece());
        }
    }
    if (pieces.empty()) {
        pieces.push_back(men.firstMover().piece());
    }
    QStringList lines;
    for (const Piece& piece : pieces) {
        const QString name = translated(piece.label());
        lines << (piece.parts().size() <= mostExplained
                      ? PlayPanel::tr("%1: %2").arg(name, translated(howItMoves(piece)))
                      : name);
    }
    return pieces.size() <= mostExplained ? lines.join('\n') : QString();
}

} // namespace

PlayPanel::PlayPanel(const WindowParts& parts)
    : workspace_(parts.workspace), title_(paragraph()), task_(paragraph()),
      rules_(paragraph("muted")), advice_(paragraph()), place_(plainLabel({}, "strong")),
      head_(makeHead(parts.actions)), wayOut_(makeWayOut()) {
    Workspace& workspace = parts.workspace;
    const Actions& actions = parts.actions;
    title_->setObjectName("playTitle");
    task_->setObjectName("playTask");
    rules_->setObjectName("playRules");
    advice_->setObjectName("advice");
    advice_->setMargin(8);
    advice_->hide();
    scaleFont(title_, 1.25, true);
    auto* moves = new MoveList(workspace.document(), workspace.player().playback(),
                               MoveList::Later::TakenBack);
    moves->setObjectName("playedMoves");
    connect(moves, &MoveList::stepChosen, this,
            [this](int step) { workspace_.player().goTo(step); });
    connect(moves, &MoveList::journeyChosen, &workspace.player().playback(),
            &Playback::toggleJourney);

    auto* buttons = new QHBoxLayout;
    QToolButton* hint = toolButton(actions.hint, "outlined", Qt::ToolButtonTextBesideIcon);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    buttons->setSpacing(4);
    buttons->addWidget(hint, 1);
    buttons->addWidget(toolButton(actions.undo, "outlined"));
    buttons->addWidget(toolButton(actions.restart, "outlined"));

    // The buttons come before all that changes in height, so that they stay under the pointer.
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 14, 14, 8);
    column->setSpacing(8);
    column->addWidget(head_);
    column->addWidget(title_);
    column->addWidget(task_);
    column->addWidget(rules_);
    column->addWidget(makeGoalKey(workspace));
    column->addWidget(
        switchFor(actions.guardedSquares, tr("Show guarded squares"), "playGuardSwitch"));
    column->addLayout(buttons);
    column->addWidget(new CoachCard(workspace));
    column->addWidget(makeReward(parts));
    column->addWidget(advice_);
    column->addWidget(moves, 1);
    column->addWidget(wayOut_);
    holdAsPanel(*this, content);

    connect(&workspace, &Workspace::modeChanged, this, &PlayPanel::showTask);
    connect(&workspace.document(), &Document::bookChanged, this, &PlayPanel::showTask);
    connect(&workspace.scorekeeper(), &Scorekeeper::changed, this, &PlayPanel::showTask);
    connect(&workspace.player(), &Player::changed, this, &PlayPanel::showAdvice);
}

QWidget* PlayPanel::makeHead(const Actions& actions) {
    place_->setObjectName("place");
    auto* name = new QAction(actions.choosePlayer->icon(), {}, this);
    connect(name, &QAction::triggered, actions.choosePlayer, &QAction::trigger);
    player_ = toolButton(name, "", Qt::ToolButtonTextBesideIcon);
    player_->setObjectName("playerButton");
    auto* head = new QWidget;
    auto* row = new QHBoxLayout(head);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(toolButton(actions.previousPuzzle));
    row->addWidget(place_);
    row->addWidget(toolButton(actions.nextPuzzle));
    row->addStretch();
    row->addWidget(player_);
    return head;
}

QWidget* PlayPanel::makeWayOut() {
    auto* leave = new QAction(this);
    setActionText(leave, tr("Leave Pupil Mode"));
    connect(leave, &QAction::triggered, this, [this] {
        if (ask(window(), tr("Leave pupil mode?"), tr("Please ask your teacher first."),
                QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes) {
            workspace_.setForPupil(false);
        }
    });
    QToolButton* button = toolButton(leave, "quiet", Qt::ToolButtonTextOnly);
    button->setObjectName("leavePupilMode");
    return button;
}

// The notes are left out, since they often tell the answer.
void PlayPanel::showTask() {
    if (!workspace_.hidesAnswer()) {
        return;
    }
    const Puzzle& puzzle = workspace_.puzzle();
    const Document& document = workspace_.document();
    title_->setText(headingFor(puzzle));
    task_->setText(taskText(puzzle));
    setOptionalText(rules_, movesOfPieces(puzzle));

    head_->setVisible(!workspace_.savesAttempts());
    wayOut_->setVisible(workspace_.isForPupil());
    place_->setText(document.hasGuest()
                        ? tr("Extra")
                        : tr("%L1 of %L2").arg(document.page() + 1).arg(document.book().size()));
    const QString name = ScoreSheet::labelOf(workspace_.scorekeeper().playerName());
    player_->defaultAction()->setIconText(
        fontMetrics()
            .elidedText(name, Qt::ElideRight, 10 * fontMetrics().averageCharWidth())
            .replace('&', "&&"));
    player_->defaultAction()->setToolTip(
        asPlainMarkup(tr("Player: %1. Click to choose another.").arg(name)));
}

void PlayPanel::showAdvice() {
    setRole(advice_, workspace_.player().refusal().isEmpty() ? "hint" : "refusal");
    setAnnouncedText(advice_, adviceFor(workspace_.player()));
}

} // namespace caracole
