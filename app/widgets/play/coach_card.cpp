#include "app/widgets/play/coach_card.h"

#include "app/common/wording.h"
#include "app/widgets/kit/announcements.h"
#include "app/widgets/kit/controls.h"
#include "solver/puzzles/registry.h"

#include <QVBoxLayout>

namespace caracole {

Remarks remarksOn(Workspace& workspace) {
    const Player& player = workspace.player();
    const Attempt& attempt = *player.attempt();
    if (attempt.isFinished()) {
        Remarks remarks =
            remarksOnSolution(workspace.puzzle(), attempt.game().length(), player.standing());
        if (player.wasShownTheRest()) {
            remarks.headline = phrase("Coach", "That is how it goes");
        }
        return remarks;
    }
    if (player.wasShownTheRest() && player.playback().isPlaying()) {
        return {phrase("Coach", "Showing the rest")};
    }
    if (Message outlook = outlookText(workspace.puzzle(), player.standing().here);
        workspace.isChallenged() && !outlook.isEmpty()) {
        if (!player.canUndo()) {
            return {phrase("Coach", "Try to do better"),
                    {phrase("Coach", "Make any moves. After each, you are told the best that they "
                                     "can still lead to.")}};
        }
        return {std::move(outlook),
                remarksOnPosition(workspace.puzzle(), attempt, player.standing()).details};
    }
    if (!player.canUndo() && player.standing().kind != Standing::Kind::DeadEnd &&
        !passesLimit(workspace.puzzle(), player.standing().here)) {
        return {attempt.step() == beforeFirstSquare ? phrase("Coach", "Choose a square to start on")
                                                    : phrase("Coach", "Make your first move")};
    }
    return remarksOnPosition(workspace.puzzle(), attempt, player.standing());
}

CoachCard::CoachCard(Workspace& workspace)
    : workspace_(workspace), chip_(new StatusChip), length_(plainLabel({}, "muted")),
      headline_(paragraph()), details_(paragraph()), backToRoute_(new QPushButton) {
    setObjectName("card");
    chip_->setObjectName("standing");
    length_->setObjectName("playedLength");
    headline_->setObjectName("remark");
    details_->setObjectName("remarkDetails");
    backToRoute_->setObjectName("backToRoute");
    backToRoute_->setFocusPolicy(Qt::TabFocus);
    backToRoute_->setMinimumWidth(1);
    scaleFont(headline_, 1.3, true);

    auto* top = new QHBoxLayout;
    top->addWidget(chip_);
    top->addStretch();
    top->addWidget(length_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 12);
    column->addLayout(top);
    column->addWidget(headline_);
    column->addWidget(details_);
    column->addWidget(backToRoute_);

    patience_.setSingleShot(true);
    patience_.setInterval(120);
    connect(&patience_, &QTimer::timeout, this, &CoachCard::refresh);
    connect(backToRoute_, &QPushButton::clicked, &workspace.player(), &Player::returnToBestRoute);
    connect(&workspace.player(), &Player::changed, this, &CoachCard::follow);
    connect(&workspace, &Workspace::modeChanged, this, &CoachCard::refresh);
}

// Most positions are judged within a frame, and "Not known yet" would only blink.
void CoachCard::follow() {
    if (workspace_.player().standing().kind != Standing::Kind::Undecided) {
        refresh();
    } else if (!patience_.isActive()) {
        patience_.start();
    }
}

void CoachCard::refresh() {
    patience_.stop();
    if (workspace_.mode() != Mode::Play) {
        announcedStep_.reset();
        return;
    }
    const Player& player = workspace_.player();
    showChip();
    length_->setText(lengthLabel(workspace_.puzzle(), player.attempt()->game().length()));
    const QString headline = translated(remarksOn(workspace_).headline);
    const QString rest = details().join(' ').trimmed();
    // The same words after another move are news too.
    const int step = player.attempt()->step();
    if (std::exchange(announcedStep_, step) != step || headline != headline_->text() ||
        rest != details_->text()) {
        announce(this, rest.isEmpty() ? headline : tr("%1. %2").arg(headline, rest));
    }
    headline_->setText(headline);
    setOptionalText(details_, rest);
    backToRoute_->setText(tr("Go Back to Before the Slip"));
    backToRoute_->setVisible(player.standing().slip.has_value());
}

void CoachCard::showChip() {
    using Look = StatusChip::Look;
    const Player& player = workspace_.player();
    const Standing& standing = player.standing();
    const std::optional<int> limit = typeOf(workspace_.puzzle()).limit(workspace_.puzzle());
    const bool hasOneLength = traitsOf(workspace_.puzzle()).hasOneLength;
    const bool isPastLimit = limit && player.attempt()->game().length() > *limit;
    if (isPastLimit || passesLimit(workspace_.puzzle(), standing.here)) {
        chip_->display(Look::Refuted, tr("Over the limit"));
    } else if (player.attempt()->isFinished()) {
        const bool isBest =
            hasOneLength || earnsFullMarks(player.attempt()->game().length(), standing);
        isBest ? chip_->display(Look::Proved, tr("Solved"))
               : chip_->display(Look::Done, tr("Finished"));
    } else if (standing.kind == Standing::Kind::DeadEnd) {
        chip_->display(Look::Refuted, tr("Dead end"));
    } else if (!player.canUndo()) {
        chip_->display(Look::Waiting, tr("Your move"));
    } else if (standing.kind == Standing::Kind::OnBestRoute ||
               (hasOneLength && standing.here.solution)) {
        chip_->display(Look::Proved, tr("On track"));
    } else if (standing.kind == Standing::Kind::Behind) {
        chip_->display(Look::Problem, tr("Off track"));
    } else {
        chip_->display(Look::Open, statusLabel(Status::Unknown));
    }
}

QStringList CoachCard::details() const {
    const Player& player = workspace_.player();
    const Attempt& attempt = *player.attempt();
    QStringList sentences = translatedEach(remarksOn(workspace_).details);
    if (const std::optional<int> slip = player.standing().slip;
        slip && (*slip < attempt.step() || attempt.isOver())) {
        sentences.append(translated(slipText(workspace_.puzzle(), attempt.played(), *slip)));
    }
    if (attempt.isFinished() && player.hintCount() > 0) {
        sentences.append(tr("You took %n hint(s).", nullptr, player.hintCount()));
    }
    return sentences;
}

} // namespace caracole
