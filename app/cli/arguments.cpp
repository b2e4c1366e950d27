#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "app/common/wording.h"

#include <QCoreApplication>

namespace caracole::cli {

bool parseArguments(QCommandLineParser& parser, const QString& command,
                    const QStringList& arguments) {
    parser.addOption({{"h", "help"}, translated(phrase("Cli", "Show this help."))});
    if (!parser.parse(QStringList(command) + arguments)) {
        throw UsageError{parser.errorText()};
    }
    if (!parser.isSet("help")) {
        return true;
    }
    // Qt's usage line has the program's path and lacks the command.
    QString help = parser.helpText();
    const QString program = QCoreApplication::arguments().constFirst();
    help.replace(help.indexOf(program), program.size(), "caracole-cli " + command);
    print(help.toStdString());
    return false;
}

double positiveNumber(const QCommandLineParser& parser, const QString& option) {
    const QString text = parser.value(option);
    const double number = text.toDouble();
    if (number > 0) {
        return number;
    }
    throw UsageError{translated(phrase("Cli", "--%1 needs a number above zero, not \"%2\".")
                                    .arg(option.toStdString())
                                    .arg(text.toStdString()))};
}

} // namespace caracole::cli
