#include "app/control/settings.h"

#include "solver/search/threads.h"

#include <algorithm>

namespace caracole {

Limits Settings::limits() const {
    return {.seconds = static_cast<double>(std::max(1, get(setting::timeLimit))),
            .bytes = static_cast<std::size_t>(std::max(1, get(setting::memoryLimit))) * mebibyte,
            .threads = coreCount()};
}

void Settings::addRecentFile(const QString& path) {
    constexpr int mostRemembered = 10;
    store_.sync(); // another window may have added some
    QStringList paths = get(setting::recentFiles);
    paths.removeAll(path);
    paths.prepend(path);
    set(setting::recentFiles, paths.mid(0, mostRemembered));
}

} // namespace caracole
