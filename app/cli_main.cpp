#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/common/application.h"

#include <QGuiApplication>

#include <memory>

namespace {

/// Fonts need a GUI application. This one never opens a display, whatever the environment says.
std::unique_ptr<QCoreApplication> offscreenApplication(char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#ifdef Q_OS_WIN
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    QGuiApplication::setDesktopSettingsAware(false);
    // Only the program's name, or Qt would take options such as --title for its own.
    static int argumentCount = 1;
    // With no desktop, Qt warns that XDG_RUNTIME_DIR is not set, though nothing here needs it.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type != QtWarningMsg) {
                caracole::cli::complain(text);
            }
        });
    auto application = std::make_unique<QGuiApplication>(argumentCount, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace

int main(int argc, char** argv) {
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.value(0) == "render") {
        application.reset();
        application = offscreenApplication(argv);
    }
    caracole::setUpApplication();
    return static_cast<int>(caracole::cli::run(arguments));
}
