#pragma once

#include <QTimer>

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <utility>

namespace caracole {

/// Runs work on another thread, one piece at a time, and delivers only the result of the latest
/// request. The GUI thread waits for nothing but the destructor, and there for stopped work.
template <typename Result> class LatestWork {
public:
    /// It should return soon after the flag is set; what it returns then is thrown away.
    using Work = std::function<Result(const std::atomic<bool>& stop)>;

    explicit LatestWork(std::function<void(Result)> deliver) : deliver_(std::move(deliver)) {
        timer_.setInterval(8);
        QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] { lookIn(); });
    }
    ~LatestWork() { stop_ = true; }
    LatestWork(const LatestWork&) = delete;
    LatestWork& operator=(const LatestWork&) = delete;

    void request(Work work) {
        cancel();
        waiting_ = std::move(work);
        lookIn();
    }

    void cancel() {
        stop_ = true;
        waiting_ = nullptr;
    }

private:
    void lookIn() {
        if (running_.valid()) {
            if (running_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
                return;
            }
            Result result = running_.get();
            if (!stop_) {
                deliver_(std::move(result));
            }
        }
        if (waiting_) {
            stop_ = false;
            running_ =
                std::async(std::launch::async, std::exchange(waiting_, nullptr), std::cref(stop_));
            timer_.start();
        } else if (!running_.valid()) {
            timer_.stop();
        }
    }

    std::function<void(Result)> deliver_;
    Work waiting_;
    std::atomic<bool> stop_ = false;
    /// After the flag, so that the work has ended before the flag goes.
    std::future<Result> running_;
    QTimer timer_;
};

} // namespace caracole
