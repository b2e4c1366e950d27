#pragma once

#include "app/control/solve_controller.h"
#include "solver/study/difficulty/difficulty.h"

namespace caracole {

/// Solves and measures every page of a book of several, in the background.
class Survey : public QObject {
    Q_OBJECT

public:
    /// Of the best solutions that really differ. It stops at the largest `int`.
    struct Tally {
        int count;
        bool isExact;
    };
    struct Summary {
        Outcome outcome{};
        std::optional<Difficulty> difficulty{};
        std::optional<Tally> solutions{};
        /// Why it was not searched.
        std::optional<Message> problem{};
        /// To the puzzle's own question, such as whether its limit is enough.
        std::optional<bool> answer{};
        Message answerText{};
    };

    Survey(const Document& document, const SolveController& solver);

    /// Null until its turn has come.
    const Summary* of(const SharedPage& page) const;
    bool isComplete() const { return !delay_.isActive() && !work_.isRunning(); }
    /// The pages from this one on come first.
    void beginAt(int page) { firstWanted_ = page; }

signals:
    void changed();

private:
    using Batch = std::vector<std::pair<SharedPage, Summary>>;

    void goOnSoon();
    void goOn();
    void learnFromSolver();
    /// For a page that only the full search could prove.
    void measure(const SharedPage& page, const Outcome& outcome);

    const Document& document_;
    const SolveController& solver_;
    ByPage<Summary> summaries_;
    int firstWanted_ = 0;
    QTimer delay_;
    Background work_;
    Background measuring_;
};

} // namespace caracole
