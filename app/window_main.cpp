#include "app/common/application.h"
#include "app/common/languages.h"
#include "app/control/examples.h"
#include "app/widgets/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <algorithm>
#include <memory>

namespace {

/// Help and the version need no display, and a QApplication aborts without one.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    const QByteArrayList arguments(argv, argv + argc);
    const QByteArrayList questions = {"-h", "--help", "--help-all", "-v", "--version"};
    const auto optionsEnd = std::find(arguments.begin(), arguments.end(), "--");
    if (std::any_of(arguments.begin(), optionsEnd,
                    [&](const QByteArray& argument) { return questions.contains(argument); })) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    return std::make_unique<QApplication>(argc, argv);
}

struct Launch {
    QString path;
    bool hidesAnswer = false;
};

/// Ends the program if the arguments are wrong, or ask for help or the version.
Launch readArguments() {
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate(
        "Main", "An explorer for chessboard puzzles, with proved-optimal solutions."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"play", QApplication::translate("Main", "Start in Play mode, with the answer hidden.")});
    parser.addPositionalArgument("FILE", QApplication::translate("Main", "A puzzle to open."),
                                 "[FILE]");
    parser.process(QCoreApplication::arguments());
    return {parser.positionalArguments().value(0), parser.isSet("play")};
}

} // namespace

int main(int argc, char** argv) {
    using namespace caracole;
    const auto application = makeApplication(argc, argv);
    setUpApplication();
    const Launch launch = readArguments();
    QGuiApplication::setDesktopFileName("caracole");

    Settings settings;
    useLanguage(settings.get(setting::language));
    Workspace workspace;
    MainWindow window(workspace, settings);
    workspace.document().reset(firstExample(), false);
    if (launch.hidesAnswer) {
        workspace.setMode(Mode::Play);
    }
    window.show();
    window.files().offerOrphan();
    QTimer::singleShot(0, &window, [&] {
        if (!launch.path.isEmpty()) {
            window.files().open(launch.path);
        }
    });
    return QApplication::exec();
}
