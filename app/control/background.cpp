#include "app/control/background.h"

#include <thread>
#include <utility>

namespace caracole {

struct Background::Worker {
    explicit Worker(std::function<void(const StopFlag&)> work)
        : thread([this, work = std::move(work)] {
              work(stop);
              hasExited = true;
          }) {}
    ~Worker() { thread.join(); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    StopFlag stop = false;
    std::atomic<bool> hasExited = false;
    /// Last, so that the rest exists before the thread starts.
    std::thread thread;
};

Background::Background() {
    timer_.setInterval(15);
    connect(&timer_, &QTimer::timeout, this, &Background::lookIn);
}

Background::~Background() {
    stop();
}

void Background::stop() {
    for (const auto& worker : workers_) {
        worker->stop = true;
    }
}

void Background::drop() {
    stop();
    then_ = nullptr;
}

void Background::launch(std::function<void(const StopFlag&)> work, std::function<void()> then) {
    drop();
    workers_.push_back(std::make_unique<Worker>(std::move(work)));
    then_ = std::move(then);
    timer_.start();
}

void Background::lookIn() {
    const Worker* awaited = isRunning() ? workers_.back().get() : nullptr;
    const bool isDone = awaited != nullptr && awaited->hasExited;
    workers_.remove_if([&](const auto& worker) {
        return worker.get() == awaited ? isDone : worker->hasExited.load();
    });
    if (workers_.empty()) {
        timer_.stop();
    }
    if (isDone) {
        std::exchange(then_, nullptr)();
    } else if (isRunning()) {
        emit ticked();
    }
}

} // namespace caracole
