#include "app/common/application.h"
#include "tests/app/rig.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace {

/// What recovery_test runs in a second process, and then kills.
int paintAndWait(const QString& path, const QString& square) {
    try {
        caracole::testing::Rig rig;
        rig.open(path);
        rig.click(qPrintable(square));
        return QApplication::exec();
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
}

} // namespace

int main(int argc, char** argv) {
    const bool isSecondProcess = argc == 4 && QByteArray(argv[1]) == "--paint-and-wait";
    std::optional<QTemporaryDir> home;
    if (!isSecondProcess) {
        qputenv("XDG_CONFIG_HOME", home.emplace().filePath("config").toLocal8Bit());
        qputenv("XDG_DATA_HOME", home->filePath("data").toLocal8Bit());
        // No test may reach the user's printers or desktop. Some serve these sockets themselves.
        qputenv("CUPS_SERVER", home->filePath("cups").toLocal8Bit());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home->filePath("bus").toLocal8Bit());
    }
#ifndef Q_OS_LINUX
    QStandardPaths::setTestModeEnabled(true);
#endif
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    caracole::setUpApplication();
    return isSecondProcess ? paintAndWait(argv[2], argv[3])
                           : caracole::testing::runSuites(argc, argv);
}
