#pragma once

#include <QWidget>

class QLineEdit;

namespace caracole {

/// Previous, a number and next. The number is typed text, since it can pass a spin box's range.
class SolutionStepper : public QWidget {
    Q_OBJECT

public:
    SolutionStepper();

    /// None is chosen at first.
    void reset(qint64 count);

signals:
    /// From 0.
    void chosen(qint64 index);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void step(int by);
    void takeTyped();
    void choose(qint64 number);

    QLineEdit* field_;
    qint64 count_ = 1;
    /// From 1, or 0 for none.
    qint64 number_ = 0;
};

} // namespace caracole
