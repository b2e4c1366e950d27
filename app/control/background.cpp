#include "app/control/background.h"

namespace caracole {

using namespace std::chrono_literals;

Background::Background() {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Background::lookIn);
}

void Background::start(LatestTask::Work work) {
    task_.start(std::move(work));
    isStopping_ = false;
    sinceStart_.start();
    timer_.start(1ms);
}

void Background::stop() {
    task_.stop();
    isStopping_ = true;
    timer_.start(1ms);
}

void Background::finish() {
    task_.wait();
    task_.collect();
}

void Background::lookIn() {
    constexpr int unnoticedMilliseconds = 100;
    if (!isHeld_ || !isHeld_()) {
        task_.collect();
    }
    if (!isRunning()) {
        return;
    }
    const bool isNoticed = sinceStart_.hasExpired(unnoticedMilliseconds);
    // Most work ends within a frame, so it looks often at first.
    timer_.start(isNoticed && !isStopping_ ? 30ms : 1ms);
    if (isNoticed && !isStopping_) {
        emit ticked();
    }
}

} // namespace caracole
