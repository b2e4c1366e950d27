#include "solver/driver/latest_task.h"

#include <utility>

namespace caracole {

void LatestTask::Worker::post(News news, bool isLast) {
    const std::scoped_lock lock(mutex_);
    if (news) {
        news_.swap(news);
    }
    hasEnded_ = isLast;
}

LatestTask::~LatestTask() {
    drop();
    wait();
}

void LatestTask::start(Work work) {
    drop();
    latest_ = std::make_shared<Worker>();
    std::unique_lock lock(mutex_);
    waiting_ = [worker = latest_, work = std::move(work)] { worker->post(work(*worker), true); };
    if (!std::exchange(isThreadAtWork_, true)) {
        lock.unlock();
        wait(); // for a thread that has nothing left to do but exit
        thread_ = std::thread([this] { workWhileThereIsAny(); });
    }
}

void LatestTask::stop() {
    if (latest_) {
        latest_->stop_ = true;
    }
}

void LatestTask::drop() {
    stop();
    latest_.reset();
    const std::scoped_lock lock(mutex_);
    waiting_ = nullptr;
}

void LatestTask::collect() {
    const std::shared_ptr<Worker> worker = latest_;
    if (!worker) {
        return;
    }
    std::unique_lock lock(worker->mutex_);
    const News news = std::exchange(worker->news_, nullptr);
    if (worker->hasEnded_) {
        latest_.reset();
    }
    lock.unlock();
    // Last, since the news may start other work.
    if (news) {
        news();
    }
}

void LatestTask::wait() {
    if (thread_.joinable()) {
        thread_.join();
    }
}

void LatestTask::workWhileThereIsAny() {
    while (true) {
        std::unique_lock lock(mutex_);
        const std::function<void()> work = std::exchange(waiting_, nullptr);
        if (!work) {
            isThreadAtWork_ = false;
            return;
        }
        lock.unlock();
        work();
    }
}

} // namespace caracole
