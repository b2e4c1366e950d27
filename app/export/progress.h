#pragma once

#include <QString>

#include <atomic>
#include <functional>
#include <stdexcept>

namespace caracole::exporting {

/// Thrown through an export that was asked to stop.
struct Cancelled {};

/// An export that cannot be made as asked. `what` is in the user's language.
class ExportError : public std::runtime_error {
public:
    explicit ExportError(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

/// How an export tells how far it has got, and learns that it should stop.
struct Progress {
    enum class Phase { Solving, Drawing };

    const std::atomic<bool>* stop = nullptr;
    /// Called on the export's thread.
    std::function<void(Phase, int done, int total)> report{};

    /// These two throw `Cancelled` once `stop` is set.
    void check() const {
        if (stop != nullptr && *stop) {
            throw Cancelled();
        }
    }
    void reach(Phase phase, int done, int total) const {
        check();
        if (report) {
            report(phase, done, total);
        }
    }
};

} // namespace caracole::exporting
