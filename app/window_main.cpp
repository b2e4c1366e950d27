#include "app/common/application.h"
#include "app/common/languages.h"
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

/// Ends the program if the arguments are wrong, or ask for help or the version.
caracole::Launch readArguments() {
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate(
        "Main", "An explorer for chessboard puzzles, with proved-optimal solutions."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"play",
         QApplication::translate(
             "Main", "Start in pupil mode: no answer is shown, and nothing can be changed.")},
        {"player", QApplication::translate("Main", "Keep the results under this name."), "NAME"},
        {"new", QApplication::translate("Main", "Start with an empty board.")},
    });
    parser.addPositionalArgument(
        "FILE", QApplication::translate("Main", "A puzzle or a book to open."), "[FILE]");
    parser.process(QCoreApplication::arguments());
    return {.path = parser.positionalArguments().value(0),
            .isBlank = parser.isSet("new"),
            .isForPupil = parser.isSet("play"),
            .player = parser.isSet("player") ? std::optional(parser.value("player").simplified())
                                             : std::nullopt};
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
    window.start(launch);
    window.show();
    return QApplication::exec();
}
