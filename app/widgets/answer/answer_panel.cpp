#include "app/widgets/answer/answer_panel.h"

#include "app/common/wording.h"
#include "app/widgets/answer/goal_key.h"
#include "app/widgets/answer/move_list.h"
#include "app/widgets/answer/verdict_card.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/selectable_text.h"

#include <QMenu>
#include <QVBoxLayout>

namespace caracole {

AnswerPanel::AnswerPanel(Workspace& workspace, QWidget* solutionCounter)
    : workspace_(workspace), title_(paragraph()), notes_(paragraph("muted")) {
    title_->setObjectName("title");
    notes_->setObjectName("notes");
    scaleFont(title_, 1.25, true);
    setMinimumWidth(std::max(250, fontMetrics().averageCharWidth() * 38));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 14, 14, 8);
    column->setSpacing(8);
    column->addWidget(title_);
    column->addWidget(notes_);
    column->addWidget(makeGoalKey(workspace));
    column->addWidget(new VerdictCard(workspace));
    column->addWidget(solutionCounter);
    auto* moves = new MoveList(workspace.document(), workspace.playback());
    column->addWidget(moves, 1);
    holdAsPanel(*this, content);
    letTextBeSelected(this);
    connect(moves, &MoveList::stepChosen, &workspace.playback(), &Playback::jumpTo);
    connect(moves, &MoveList::journeyChosen, &workspace.playback(), &Playback::toggleJourney);

    paintPause_.setSingleShot(true);
    paintPause_.setInterval(90);
    connect(&paintPause_, &QTimer::timeout, this, [this] { setUpdatesEnabled(true); });
    connect(&workspace.solver(), &SolveController::changed, this, &AnswerPanel::avoidFlicker);
    connect(&workspace.document(), &Document::changed, this, &AnswerPanel::showDetails);
    showDetails();
}

void AnswerPanel::offerForMoves(QAction* journey, const QList<QAction*>& copies) {
    auto* moves = findChild<MoveList*>();
    moves->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* menu = new QMenu(this);
    menu->addAction(journey);
    menu->addMenu(Actions::tr("Copy &As"))->addActions(copies);
    connect(moves, &QWidget::customContextMenuRequested, menu,
            [moves, menu](QPoint place) { menu->popup(moves->viewport()->mapToGlobal(place)); });
}

// Texts of any length must leave room for the verdict.
void AnswerPanel::showDetails() {
    constexpr int longestShown = 240;
    const QString notes = notesText(workspace_.puzzle());
    const QString shown = notesText(workspace_.puzzle(), longestShown);
    setOptionalText(title_, shortTitle(workspace_.puzzle()));
    const QString task = shortened(workspace_.puzzle().task, longestShown);
    setOptionalText(notes_, task.isEmpty() || shown.isEmpty() ? task + shown : task + '\n' + shown);
    notes_->setToolTip(shown != notes ? asPlainMarkup(notes) : QString());
}

// Most searches end within a few frames. Their "Searching" would only blink, so the panel is not
// repainted until the answer is there or the wait has become noticeable.
void AnswerPanel::avoidFlicker() {
    const SolveController& solver = workspace_.solver();
    if (solver.state() != SolveController::State::Searching) {
        paintPause_.stop();
        setUpdatesEnabled(true);
    } else if (solver.samples().empty() && !paintPause_.isActive()) {
        setUpdatesEnabled(false);
        paintPause_.start();
    }
}

} // namespace caracole
