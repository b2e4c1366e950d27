#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace caracole {

/// Does the latest piece of work that it was given, on another thread. Earlier work is stopped, and
/// nothing that it says is heard. It must have ended before the next begins, or quick changes on a
/// large board would pile up threads and their memory.
///
/// It calls nobody back of itself: the owner's thread collects what the work has to say.
class LatestTask {
public:
    /// What work has to say. It runs on the owner's thread, so it may use what the owner has.
    using News = std::function<void()>;

    /// What the work sees of its task.
    class Worker {
    public:
        const std::atomic<bool>& stop() const { return stop_; }
        /// Takes the place of any news that has not been collected.
        void report(News news) { post(std::move(news), false); }

    private:
        friend LatestTask;
        void post(News news, bool isLast);

        std::atomic<bool> stop_ = false;
        std::mutex mutex_;
        News news_;
        bool hasEnded_ = false;
    };

    /// It must own all that it uses, and must not throw. It returns its last news, or null.
    using Work = std::function<News(Worker&)>;

    LatestTask() = default;
    /// Stops the work, and waits for it.
    ~LatestTask();
    LatestTask(const LatestTask&) = delete;
    LatestTask& operator=(const LatestTask&) = delete;

    /// Drops any earlier work. Like the next three, it never waits for work.
    void start(Work work);
    /// Asks the work to end early. Its news still comes.
    void stop();
    /// The same, and its news never comes.
    void drop();
    /// Runs the latest news, if there is any.
    void collect();

    /// Until the last news has been collected, or the work is dropped.
    bool isRunning() const { return latest_ != nullptr; }
    /// Waits until no work is left. Its news is still to be collected.
    void wait();

private:
    void workWhileThereIsAny();

    std::shared_ptr<Worker> latest_;
    std::thread thread_;

    std::mutex mutex_;
    /// These two are shared with the thread.
    std::function<void()> waiting_;
    bool isThreadAtWork_ = false;
};

} // namespace caracole
