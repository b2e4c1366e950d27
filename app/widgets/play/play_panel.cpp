#include "app/widgets/play/play_panel.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/panels/move_list.h"
#include "app/widgets/play/coach_card.h"
#include "solver/puzzles/registry.h"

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

PlayPanel::PlayPanel(Workspace& workspace, const Actions& actions)
    : workspace_(workspace), title_(paragraph()), task_(paragraph()), rules_(paragraph("muted")),
      advice_(paragraph()) {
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
    column->addWidget(title_);
    column->addWidget(task_);
    column->addWidget(rules_);
    column->addWidget(
        switchFor(actions.guardedSquares, tr("Show guarded squares"), "playGuardSwitch"));
    column->addLayout(buttons);
    column->addWidget(new CoachCard(workspace));
    column->addWidget(advice_);
    column->addWidget(moves, 1);
    holdAsPanel(*this, content);

    connect(&workspace, &Workspace::modeChanged, this, &PlayPanel::showTask);
    connect(&workspace.player(), &Player::changed, this, &PlayPanel::showAdvice);
}

// The notes are left out, since they often tell the answer.
void PlayPanel::showTask() {
    const Puzzle& puzzle = workspace_.puzzle();
    const Description& type = typeOf(puzzle).description();
    QStringList rules = {rulesLabel(puzzle)};
    for (const Option& option : type.options) {
        if (option.kind == Option::Kind::Number && option.numberIn(puzzle)) {
            rules.append(tr("%1: %2").arg(translated(option.label)).arg(*option.numberIn(puzzle)));
        }
    }
    title_->setText(puzzle.title.empty() ? kindLabel(puzzle) : shortTitle(puzzle));
    task_->setText(translated(typeOf(puzzle).task(puzzle)));
    rules_->setText(rules.join('\n'));
}

void PlayPanel::showAdvice() {
    setRole(advice_, workspace_.player().refusal().isEmpty() ? "hint" : "refusal");
    setAnnouncedText(advice_, adviceFor(workspace_.player()));
}

} // namespace caracole
