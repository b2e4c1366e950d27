#pragma once

#include "solver/driver/job.h"

#include <memory>
#include <utility>

namespace caracole {

/// Holds one job at a time, and waits for it only when it is destroyed itself.
class JobSlot {
public:
    /// Null unless a job has been started and not dropped.
    Job* job() const { return isDropped_ ? nullptr : job_.get(); }

    /// Stops the job, and forgets all that it will ever say.
    void drop() {
        if (job_) {
            job_->stop();
            isDropped_ = true;
        }
    }

    /// Whether another job may start. A dropped one must exit first, or quick changes on a large
    /// board would pile up threads and their memory.
    bool isFree() {
        if (isDropped_ && job_->hasExited()) {
            job_.reset();
            isDropped_ = false;
        }
        return !job_;
    }

    /// Needs a free slot.
    void start(Puzzle puzzle, Limits limits, Solution played = {}) {
        job_ = std::make_unique<Job>(std::move(puzzle), limits, std::move(played));
    }

private:
    std::unique_ptr<Job> job_;
    bool isDropped_ = false;
};

} // namespace caracole
