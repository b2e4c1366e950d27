#include "app/common/application.h"
#include "app/control/examples.h"
#include "app/widgets/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace caracole;
    const QApplication application(argc, argv);
    setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate(
        "Main", "An explorer for chessboard puzzles, with proved-optimal solutions."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QApplication::translate("Main", "A puzzle to open."),
                                 "[FILE]");
    parser.process(application);

    Settings settings;
    Workspace workspace;
    MainWindow window(workspace, settings);
    workspace.document().reset(firstExample(), false);
    window.show();
    window.files().offerOrphan();
    if (const QStringList paths = parser.positionalArguments(); !paths.isEmpty()) {
        QTimer::singleShot(0, &window, [&window, paths] { window.files().open(paths.front()); });
    }
    return QApplication::exec();
}
