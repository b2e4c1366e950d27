#pragma once

namespace caracole::tour {

/// Which engines may run. Tests switch them on one at a time.
struct Engines {
    bool firstRoute = true;
    bool weaving = true;
    bool branching = true;
    bool cutting = true;
};

} // namespace caracole::tour
