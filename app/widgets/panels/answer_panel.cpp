#include "app/widgets/panels/answer_panel.h"

#include "app/widgets/kit/controls.h"
#include "app/widgets/panels/move_list.h"
#include "app/widgets/panels/verdict_card.h"

#include <QVBoxLayout>

namespace caracole {
namespace {

/// A text of any length must leave room for the verdict.
void showShortened(QLabel* label, const QString& text, int longest) {
    constexpr int longestTooltip = 2000;
    const bool isCut = text.size() > longest;
    setOptionalText(label, isCut ? text.left(longest).trimmed() + "…" : text);
    label->setToolTip(isCut ? asPlainMarkup(text.left(longestTooltip)) : QString());
}

} // namespace

AnswerPanel::AnswerPanel(Workspace& workspace)
    : workspace_(workspace), title_(paragraph()), notes_(paragraph("muted")) {
    title_->setObjectName("title");
    notes_->setObjectName("notes");
    scaleFont(title_, 1.25, true);
    setMinimumWidth(std::max(250, fontMetrics().averageCharWidth() * 38));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 14, 14, 8);
    column->setSpacing(8);
    column->addWidget(title_);
    column->addWidget(notes_);
    column->addWidget(new VerdictCard(workspace));
    column->addWidget(new MoveList(workspace), 1);

    paintPause_.setSingleShot(true);
    paintPause_.setInterval(90);
    connect(&paintPause_, &QTimer::timeout, this, [this] { setUpdatesEnabled(true); });
    connect(&workspace.solver(), &SolveController::changed, this, &AnswerPanel::avoidFlicker);
    connect(&workspace.document(), &Document::changed, this, &AnswerPanel::showDetails);
    showDetails();
}

void AnswerPanel::showDetails() {
    const Puzzle& puzzle = workspace_.puzzle();
    QStringList notes;
    for (const std::string& note : puzzle.notes) {
        notes.append(QString::fromStdString(note));
    }
    showShortened(title_, QString::fromStdString(puzzle.title), 70);
    showShortened(notes_, notes.join(' ').trimmed(), 240);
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
