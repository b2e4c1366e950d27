#pragma once

#include "app/control/background.h"
#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "solver/study/maps/what_if_filler.h"

#include <QTimer>

#include <memory>
#include <optional>

namespace caracole {

/// Keeps the what-if table of the document's present question, and never of an earlier one.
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
    void startFilling();
    void takeTable();

    Workspace& workspace_;
    const Settings& settings_;
    bool isActive_ = false;
    State state_ = State::Off;
    Limits limits_;
    std::optional<WhatIfTable> table_;

    /// Shared with the work that runs it.
    std::shared_ptr<WhatIfFiller> filler_;
    /// A stroke must rest before the searches begin.
    QTimer rest_;
    Background filling_;
};

} // namespace caracole
