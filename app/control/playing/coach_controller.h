#pragma once

#include "app/control/solve_controller.h"
#include "solver/study/play/coach.h"

#include <QObject>

namespace caracole {

/// Runs the searches that a `Coach` asks for, in the background. The puzzle as a whole is left to
/// the `SolveController`.
class CoachController : public QObject {
    Q_OBJECT

public:
    CoachController(const Document& document, SolveController& solver);

    /// Takes up an attempt at the document's puzzle. It must last until `end`.
    void begin(const Attempt& attempt);
    void end();
    /// The attempt's line of moves is another, or its step is.
    void followLine(std::shared_ptr<const Solution> line);
    void followStep();
    /// Searches only while it is active.
    void setActive(bool isActive);

    const Standing& standing() const { return standing_; }

signals:
    void changed();

private:
    void learnWholePuzzle();
    void askNextQuestion();
    void dropSearch();
    void update();

    const Document& document_;
    SolveController& solver_;
    std::optional<Coach> coach_;
    const Attempt* attempt_ = nullptr;
    Standing standing_;
    bool isActive_ = false;

    Background search_;
    /// Where the search under way starts.
    std::optional<int> searchedStep_;
};

} // namespace caracole
