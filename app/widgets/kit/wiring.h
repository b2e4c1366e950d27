#pragma once

#include "app/widgets/kit/actions.h"

#include <utility>

namespace caracole {

template <typename Act> void onTrigger(QAction* action, Act act) {
    QObject::connect(action, &QAction::triggered, action, std::move(act));
}

/// Runs `refresh` now, and at each signal for as long as the actions exist.
template <typename Sender, typename Signal, typename Refresh>
void follow(const Actions& actions, Sender& sender, Signal signal, const Refresh& refresh) {
    QObject::connect(&sender, signal, actions.quit, refresh);
    refresh();
}

} // namespace caracole
