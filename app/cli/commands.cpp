#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/common/wording.h"
#include "solver/format/spelling.h"

#include <QCoreApplication>

namespace caracole::cli {
namespace {

struct Command {
    std::string name;
    const char* operands;
    Message summary;
    Exit (*run)(const QStringList& arguments);
};

std::vector<Command> allCommands() {
    return {
        {"solve", "FILE...", phrase("Cli", "Print the rules, the verdict and the moves"),
         solveCommand},
        {"judge", "[FILE]", phrase("Cli", "Answer UVa 11405 input with Yes or No"), judgeCommand},
        {"check", "FILE", phrase("Cli", "Replay a solution and compare it with the optimum"),
         checkCommand},
        {"explain", "FILE", phrase("Cli", "Print the argument behind the verdict, in steps"),
         explainCommand},
        {"count", "FILE", phrase("Cli", "Count the optimal solutions"), countCommand},
        {"generate", "", phrase("Cli", "Print new puzzles"), generateCommand},
        {"convert", "FILE", phrase("Cli", "Print a puzzle in another format"), convertCommand},
        {"render", "FILE...", phrase("Cli", "Draw a picture, an animation or a sheet to print"),
         renderCommand},
    };
}

QString overview() {
    constexpr int summaryColumn = 18;
    QString list;
    for (const Command& command : allCommands()) {
        const QString synopsis = QString("  %1 %2").arg(command.name.c_str(), command.operands);
        list += synopsis.leftJustified(summaryColumn) + translated(command.summary) + '\n';
    }
    return translated(phrase("Cli", "Usage: caracole-cli COMMAND [OPTIONS] [FILE...]\n"
                                    "Finds proved-optimal solutions of chessboard puzzles.\n"
                                    "\n"
                                    "Commands:\n"
                                    "%1\n"
                                    "caracole-cli COMMAND --help lists a command's options.\n")
                          .arg(list.toStdString()));
}

Exit dispatch(const QStringList& arguments) {
    if (arguments.isEmpty()) {
        complain(overview().trimmed());
        return Exit::BadInput;
    }
    if (arguments.size() == 2 && arguments.front() == "help" && arguments.back() != "--help") {
        return dispatch({arguments.back(), "--help"});
    }
    const std::string command = arguments.front().toStdString();
    std::vector<std::string> names;
    for (const Command& known : allCommands()) {
        if (known.name == command) {
            try {
                return known.run(arguments.mid(1));
            } catch (const HelpGiven&) {
                return Exit::Answered;
            }
        }
        names.push_back(known.name);
    }
    if (command == "--help" || command == "-h" || command == "help") {
        print(overview().toStdString());
    } else if (command == "--version") {
        print("caracole-cli " + QCoreApplication::applicationVersion().toStdString() + "\n");
    } else {
        throw UsageError{translated(phrase("Cli", "Unknown command \"%1\". Did you mean \"%2\"?")
                                        .arg(command)
                                        .arg(nearestWord(command, names)))};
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
