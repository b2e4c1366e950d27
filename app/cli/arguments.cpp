#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "app/cli/rule_flags.h"
#include "app/common/wording.h"
#include "solver/search/threads.h"

#include <QCoreApplication>

#include <algorithm>

namespace caracole::cli {

QStringList parseArguments(QCommandLineParser& parser, const QString& command,
                           const QStringList& arguments) {
    parser.addOption({{"h", "help"}, translated(phrase("Cli", "Show this help."))});
    if (!parser.parse(QStringList(command) + withSwitchValues(arguments))) {
        throw UsageError{parser.errorText()};
    }
    if (!parser.isSet("help")) {
        return parser.positionalArguments();
    }
    // Qt's usage line has the program's path and lacks the command.
    QString help = parser.helpText();
    const QString program = QCoreApplication::arguments().constFirst();
    help.replace(help.indexOf(program), program.size(), "caracole-cli " + command);
    print(help.toStdString());
    throw HelpGiven();
}

QString onlyFile(const QStringList& paths, const QString& command) {
    if (paths.size() != 1) {
        throw UsageError{translated(phrase("Cli", "%1 needs one file, or - for standard input.")
                                        .arg(command.toStdString()))};
    }
    return paths.front();
}

QStringList someFiles(QStringList paths, const QString& command) {
    if (paths.isEmpty()) {
        throw UsageError{translated(
            phrase("Cli", "%1 needs a file, or - for standard input.").arg(command.toStdString()))};
    }
    return paths;
}

void refuseFlag(const QCommandLineParser& parser, const QString& flag, Message expectation) {
    throw UsageError{translated(phrase("Cli", "--%1 cannot be \"%2\": expected %3.")
                                    .arg(flag.toStdString())
                                    .arg(parser.value(flag).toStdString())
                                    .arg(std::move(expectation)))};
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

int numberBetween(const QCommandLineParser& parser, const QString& option, int least, int most) {
    bool isNumber = false;
    const int number = parser.value(option).toInt(&isNumber);
    if (!isNumber || number < least || number > most) {
        refuseFlag(parser, option,
                   most == std::numeric_limits<int>::max()
                       ? phrase("Render", "a whole number of at least %1").arg(least)
                       : phrase("Render", "a whole number from %1 to %2").arg(least).arg(most));
    }
    return number;
}

void addJsonOption(QCommandLineParser& parser) {
    parser.addOption({"json", translated(phrase("Cli", "Print one JSON object a puzzle."))});
}

void addLimitOptions(QCommandLineParser& parser) {
    const Limits usual;
    parser.addOptions({
        {"time",
         translated(phrase("Cli", "Time limit for each puzzle (default %1).")
                        .arg(static_cast<int>(usual.seconds))),
         "SECONDS"},
        {"memory",
         translated(phrase("Cli", "Memory limit of the search (default %1).")
                        .arg(static_cast<int>(usual.bytes / mebibyte))),
         "MIB"},
        {"threads",
         translated(phrase("Cli", "The most threads to use (default: one for each core).")), "N"},
    });
}

Limits limitsFrom(const QCommandLineParser& parser) {
    constexpr double moreThanAnyMachine = 1e9;
    constexpr int mostThreads = 1024;
    Limits limits;
    if (parser.isSet("time")) {
        limits.seconds = positiveNumber(parser, "time");
    }
    if (parser.isSet("memory")) {
        const double mebibytes = std::min(positiveNumber(parser, "memory"), moreThanAnyMachine);
        limits.bytes = static_cast<std::size_t>(mebibytes * mebibyte);
    }
    limits.threads =
        parser.isSet("threads") ? numberBetween(parser, "threads", 1, mostThreads) : coreCount();
    return limits;
}

} // namespace caracole::cli
