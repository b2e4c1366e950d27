#pragma once

#include "app/control/background.h"
#include "app/control/solve_controller.h"
#include "solver/study/argument/explanation.h"

namespace caracole {

/// Keeps the explanation of the present verdict, and the step of it that is on show. It works only
/// when asked and only once the search has ended, so it never slows an answer.
class Explainer : public QObject {
    Q_OBJECT

public:
    Explainer(const Document& document, const SolveController& solver);

    /// Does nothing while the search goes on, or if it has been asked already.
    void request();
    /// These two are null until it has come.
    const Explanation* explanation() const { return explanation_ ? &*explanation_ : nullptr; }
    const Explanation::Step* stepOnShow() const {
        return explanation_ ? &explanation_->steps[step()] : nullptr;
    }

    int step() const { return std::clamp(wantedStep_, 0, lastStep()); }
    int lastStep() const;
    /// To the nearest step that there is, or that there will be.
    void goTo(int step);

signals:
    void changed();

private:
    void dropIfOutdated();

    const Document& document_;
    const SolveController& solver_;
    std::optional<Explanation> explanation_;
    int wantedStep_ = 0;
    Background work_;
};

} // namespace caracole
