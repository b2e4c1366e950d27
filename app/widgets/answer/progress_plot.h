#pragma once

#include "app/control/solve_controller.h"

#include <QWidget>

namespace caracole {

/// Plots the best solution and the bound closing in on each other over time.
class ProgressPlot : public QWidget {
    Q_OBJECT

public:
    explicit ProgressPlot(const SolveController& solver);

    QSize sizeHint() const override { return {0, 5 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const SolveController& solver_;
};

} // namespace caracole
