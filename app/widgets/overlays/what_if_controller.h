#pragma once

#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "solver/study/maps/what_if_job.h"

#include <QTimer>

#include <memory>
#include <optional>

namespace caracole {

/// Keeps the what-if table of the document's present question, and never of an earlier one. It
/// looks in on its job from a timer and never waits for it.
class WhatIfController : public QObject {
    Q_OBJECT

public:
    enum class State { Off, Unfinished, TooLarge, Working, Stopped, Ended };

    WhatIfController(Workspace& workspace, const Settings& settings);

    void setActive(bool isActive);
    State state() const { return state_; }
    /// Null unless it is working, stopped or ended.
    const WhatIfTable* table() const { return table_ ? &*table_ : nullptr; }

    void stop();
    /// Goes on with the squares that are not proved. After an end, each gets more time.
    void resume();

signals:
    void changed();

private:
    void dropTable();
    void takeUpQuestion();
    void learnFromSolver();
    void lookIn();

    Workspace& workspace_;
    const Settings& settings_;
    bool isActive_ = false;
    State state_ = State::Off;
    Limits limits_;
    std::optional<WhatIfTable> table_;

    std::unique_ptr<WhatIfJob> job_;
    /// The job has been told to stop. The next starts once it has exited and freed its memory.
    bool isJobStopping_ = false;
    /// The job is for an earlier question.
    bool isJobStale_ = false;
    QTimer timer_;
};

} // namespace caracole
