#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/common/wording.h"
#include "solver/format/spelling.h"

#include <QCoreApplication>

namespace caracole::cli {
namespace {

QString overview() {
    return translated(phrase("Cli", "Usage: caracole-cli COMMAND [OPTIONS] [FILE...]\n"
                                    "Finds proved-optimal solutions of chessboard puzzles.\n"
                                    "\n"
                                    "Commands:\n"
                                    "  solve FILE...  Print the rules, the verdict and the moves\n"
                                    "  judge [FILE]   Answer UVa 11405 input with Yes or No\n"
                                    "\n"
                                    "caracole-cli COMMAND --help lists a command's options.\n"));
}

Exit dispatch(const QStringList& arguments) {
    if (arguments.isEmpty()) {
        complain(overview().trimmed());
        return Exit::BadInput;
    }
    const QString& command = arguments.front();
    if (command == "solve") {
        return solveCommand(arguments.mid(1));
    }
    if (command == "judge") {
        return judgeCommand(arguments.mid(1));
    }
    if (command == "--help" || command == "-h" || command == "help") {
        print(overview().toStdString());
    } else if (command == "--version") {
        print("caracole-cli " + QCoreApplication::applicationVersion().toStdString() + "\n");
    } else {
        throw UsageError{
            translated(phrase("Cli", "Unknown command \"%1\". Did you mean \"%2\"?")
                           .arg(command.toStdString())
                           .arg(nearestWord(command.toStdString(), {"solve", "judge"})))};
    }
    return Exit::Answered;
}

} // namespace

Exit run(const QStringList& arguments) {
    try {
        const Exit status = dispatch(arguments);
        flushOutput();
        return status;
    } catch (const UsageError& error) {
        complain(translated(phrase("Cli", "caracole-cli: %1\nTry caracole-cli --help.")
                                .arg(error.cause.toStdString())));
        return Exit::BadInput;
    } catch (const OutputError& error) {
        complain(translated(
            phrase("Cli", "caracole-cli: Cannot write the output: %1").arg(error.cause)));
        return Exit::WriteFailed;
    }
}

} // namespace caracole::cli
