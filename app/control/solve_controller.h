#pragma once

#include "app/control/background.h"
#include "app/control/document.h"
#include "solver/driver/solve.h"

#include <QElapsedTimer>
#include <QObject>

#include <vector>

namespace caracole {

/// Keeps the answer to the document's present question, and never to an earlier one.
class SolveController : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Searching, Ended };

    /// What was known at one moment of the search.
    struct Sample {
        double seconds = 0;
        std::optional<int> best;
        std::optional<int> bound;
    };

    explicit SolveController(Document& document);

    State state() const { return state_; }
    const Outcome& outcome() const { return outcome_; }
    /// What must be painted or mended first. Here a puzzle that takes no move is unfinished too.
    const std::vector<Message>& problems() const { return problems_; }
    bool hasNothingToSolve() const { return hasNothingToSolve_; }
    const std::vector<Sample>& samples() const { return samples_; }
    double elapsedSeconds() const;
    /// The limits of the present search, which `searchLonger` may have raised.
    const Limits& searchLimits() const { return searchLimits_; }

    void setLimits(Limits limits) { limits_ = limits; }
    void setSolvesOnEdit(bool solves);

    bool canSolve() const;
    /// Starts from the best solution so far, if there is one.
    void solve();
    void stop() { search_.stop(); }
    bool canSearchLonger() const;
    /// The same again, with more of whatever ran out.
    void searchLonger();

signals:
    void changed();
    /// The question is about to change. `changed` follows once it has.
    void answerDropped();

private:
    void dropAnswer();
    void takeUpQuestion();
    void begin(Limits limits);
    void takeOutcome(const Outcome& latest);

    Document& document_;
    Limits limits_;
    Limits searchLimits_;
    bool solvesOnEdit_ = true;

    State state_ = State::Idle;

    std::vector<Message> problems_;
    bool hasNothingToSolve_ = false;
    Outcome outcome_;
    std::vector<Sample> samples_;
    QElapsedTimer clock_;

    Background search_;
};

} // namespace caracole
