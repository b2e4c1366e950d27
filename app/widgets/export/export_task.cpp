#include "app/widgets/export/export_task.h"

#include "app/common/files.h"

#include <new>
#include <utility>

namespace caracole {

ExportTask::ExportTask() {
    connect(&background_, &Background::ticked, this,
            [this] { emit progressed(gauge_->isSolving, gauge_->done, gauge_->total); });
}

void ExportTask::start(Work work) {
    using exporting::Progress;
    gauge_ = std::make_shared<Gauge>();

    const auto report = [gauge = gauge_](Progress::Phase phase, int done, int total) {
        gauge->isSolving = phase == Progress::Phase::Solving;
        gauge->done = done;
        gauge->total = total;
    };
    background_.start([this, report, work = std::move(work)](LatestTask::Worker& worker) -> Sequel {
        QString cause;
        try {
            return work({&worker.stop(), report});
        } catch (const exporting::Cancelled&) {
            return [this] { emit cancelled(); };
        } catch (const FileError& error) {
            cause = error.cause();
        } catch (const exporting::ExportError& error) {
            cause = QString::fromUtf8(error.what());
        } catch (const std::bad_alloc&) {
            cause = tr("There is not enough memory.");
        }
        return [this, cause] { emit failed(cause); };
    });
}

} // namespace caracole
