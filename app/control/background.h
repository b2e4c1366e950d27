#pragma once

#include "solver/driver/latest_task.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace caracole {

/// A `LatestTask` whose news the GUI thread collects from a timer. All of the window's background
/// work runs on one of these.
class Background : public QObject {
    Q_OBJECT

public:
    using StopFlag = std::atomic<bool>;

    Background();

    void start(LatestTask::Work work);
    /// For work with one result: `work` gets the stop flag, and `then` what `work` returns.
    template <typename Work, typename Then> void start(Work work, Then then) {
        start([work = std::move(work), then = std::move(then)](LatestTask::Worker& worker) {
            return [then, result = std::make_shared<std::invoke_result_t<Work, const StopFlag&>>(
                              work(worker.stop()))] { then(std::move(*result)); };
        });
    }

    bool isRunning() const { return task_.isRunning(); }
    void stop();
    void drop() { task_.drop(); }
    /// While this says so, news is left to wait.
    void holdNewsWhile(std::function<bool()> condition) { isHeld_ = std::move(condition); }
    /// Waits for the work, and collects its news.
    void finish();

signals:
    /// Comes many times a second, once the work has lasted long enough to be noticed. Progress that
    /// is shown before then would only blink.
    void ticked();

private:
    void lookIn();

    LatestTask task_;
    QTimer timer_;
    QElapsedTimer sinceStart_;
    bool isStopping_ = false;
    std::function<bool()> isHeld_;
};

} // namespace caracole
