#pragma once

#include <QEventLoop>
#include <QTimer>

#include <chrono>
#include <future>

namespace caracole {

/// Runs slow work on another thread and returns its result, or throws what it threw. Meanwhile the
/// window is still painted, and the user's input waits its turn.
template <typename Work> auto runOffThread(Work work) {
    using namespace std::chrono_literals;
    auto result = std::async(std::launch::async, std::move(work));
    if (result.wait_for(10ms) != std::future_status::ready) {
        QEventLoop loop;
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, &loop, [&] {
            if (result.wait_for(0ms) == std::future_status::ready) {
                loop.quit();
            }
        });
        timer.start(5ms);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    return result.get();
}

} // namespace caracole
