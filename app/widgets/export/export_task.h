#pragma once

#include "app/control/background.h"
#include "app/export/progress.h"

namespace caracole {

/// Runs one piece of an export at a time off the GUI thread.
class ExportTask : public QObject {
    Q_OBJECT

public:
    /// Runs on the GUI thread, unless the work has been dropped.
    using Sequel = LatestTask::News;
    using Work = std::function<Sequel(const exporting::Progress&)>;

    ExportTask();

    /// Drops any earlier work. The new one must own all that it uses.
    void start(Work work);
    bool isRunning() const { return background_.isRunning(); }
    /// `cancelled` follows, unless the work was as good as done.
    void cancel() { background_.stop(); }
    void drop() { background_.drop(); }

signals:
    /// Only for work that lasts long enough to be noticed.
    void progressed(bool isSolving, int done, int total);
    void failed(const QString& cause);
    void cancelled();

private:
    struct Gauge {
        std::atomic<bool> isSolving = false;
        std::atomic<int> done = 0;
        std::atomic<int> total = 0;
    };

    std::shared_ptr<Gauge> gauge_;

    Background background_;
};

} // namespace caracole
