#pragma once

#include "solver/search/solution_set.h"

#include <QCoreApplication>
#include <QWidget>

class QLineEdit;

namespace caracole {

/// Previous, a number and next. The number is typed text, since it can pass a spin box's range.
class SolutionStepper : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SolutionStepper)

public:
    /// `onChosen` gets a solution's index, from 0.
    explicit SolutionStepper(std::function<void(const BigCount&)> onChosen);

    /// None is chosen at first.
    void reset(const BigCount& count);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void step(int by);
    void takeTyped();
    void choose(const BigCount& number);

    std::function<void(const BigCount&)> onChosen_;
    QLineEdit* field_;
    BigCount count_ = 1;
    /// From 1, or 0 for none.
    BigCount number_ = 0;
};

} // namespace caracole
