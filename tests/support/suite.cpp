#include "tests/support/suite.h"

#include <QFileInfo>

#include <algorithm>
#include <map>

namespace caracole::testing {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> enrolled;
    return enrolled;
}

} // namespace

bool enrolSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(make)).second;
}

int runSuites(int argc, char** argv) {
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, make] : suites()) {
            failures += QTest::qExec(make().get(), argc, argv);
        }
        return failures == 0 ? 0 : 1;
    }
    const auto suite = suites().find(QString::fromUtf8(argv[1]));
    if (suite == suites().end()) {
        qCritical("No suite is named %s", argv[1]);
        return 1;
    }
    return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
}

int caseCount(int usual) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    constexpr int slowdown = 10;
#else
    constexpr int slowdown = 1;
#endif
    const double scale = qEnvironmentVariable("CARACOLE_TEST_SCALE", "1").toDouble();
    return std::max(1, static_cast<int>(usual * scale / slowdown));
}

} // namespace caracole::testing
