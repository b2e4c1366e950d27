#include "app/widgets/answer/solution_stepper.h"

#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include <algorithm>
#include <utility>

namespace caracole {

SolutionStepper::SolutionStepper(std::function<void(const BigCount&)> onChosen)
    : onChosen_(std::move(onChosen)), field_(new QLineEdit(this)) {
    field_->setObjectName("solutionNumber");
    field_->setAccessibleName(tr("Number of the solution to show"));
    field_->setPlaceholderText(tr("Solution number"));
    field_->setAlignment(Qt::AlignCenter);
    field_->setInputMethodHints(Qt::ImhDigitsOnly);
    field_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]*"), this));

    const auto button = [this](const char* name, const char* icon, const QString& text, int by) {
        auto* action = new QAction(lineIcon(icon), text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, [this, by] { step(by); });
        QToolButton* made = toolButton(action);
        made->setIconSize({16, 16});
        made->setAutoRepeat(true);
        return made;
    };
    QToolButton* previous = button("previousSolution", "previous", tr("Previous Solution"), -1);
    QToolButton* next = button("nextSolution", "next", tr("Next Solution"), 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 3, 0, 0);
    row->setSpacing(3);
    row->addWidget(previous);
    row->addWidget(field_, 1);
    row->addWidget(next);
    setTabOrder(previous, field_);
    setTabOrder(field_, next);
    connect(field_, &QLineEdit::editingFinished, this, &SolutionStepper::takeTyped);
}

void SolutionStepper::reset(const BigCount& count) {
    count_ = count;
    number_ = 0;
    field_->clear();
}

void SolutionStepper::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        step(event->key() == Qt::Key_Up ? 1 : -1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SolutionStepper::step(int by) {
    const BigCount number = number_ + by;
    choose(number < 1 ? count_ : (number - 1) % count_ + 1);
}

void SolutionStepper::takeTyped() {
    if (field_->isModified() && !field_->text().isEmpty()) {
        choose(std::clamp<BigCount>(parseBigCount(field_->text().toStdString()).value_or(1), 1,
                                    count_));
    }
}

void SolutionStepper::choose(const BigCount& number) {
    number_ = number;
    field_->setText(QString::fromStdString(number.str()));
    onChosen_(number - 1);
}

} // namespace caracole
