#pragma once

#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <list>
#include <memory>
#include <optional>

namespace caracole {

/// Runs one piece of work at a time on a thread, and hands its result to the GUI thread. It looks
/// in from a timer and never waits, except to join stopped work when it is destroyed.
class Background : public QObject {
    Q_OBJECT

public:
    using StopFlag = std::atomic<bool>;

    Background();
    ~Background() override;

    /// Drops any earlier work. `work` gets the flag, must own all else that it uses, and must not
    /// throw. `then` gets what it returns.
    template <typename Work, typename Then> void start(Work work, Then then) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, StopFlag&>>>();
        launch([result, work = std::move(work)](const StopFlag& stop) { *result = work(stop); },
               [result, then = std::move(then)] { then(std::move(result->value())); });
    }

    bool isRunning() const { return then_ != nullptr; }
    /// Asks the work to end early. Its result still comes.
    void stop();
    /// The same, and its result never comes.
    void drop();

signals:
    /// Comes many times a second while the work runs.
    void ticked();

private:
    struct Worker;

    void launch(std::function<void(const StopFlag&)> work, std::function<void()> then);
    void lookIn();

    /// Only the last can be running; the others are on their way out.
    std::list<std::unique_ptr<Worker>> workers_;
    std::function<void()> then_;
    QTimer timer_;
};

} // namespace caracole
