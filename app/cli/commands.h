#pragma once

#include <QStringList>

namespace caracole::cli {

enum class Exit {
    Answered = 0,
    WriteFailed = 1,
    CheckFailed = 1,
    BadInput = 2,
    Interrupted = 130,
};

/// Takes the arguments after the program's name.
Exit run(const QStringList& arguments);

/// Each takes the arguments after its own name.
Exit solveCommand(const QStringList& arguments);
Exit judgeCommand(const QStringList& arguments);
Exit checkCommand(const QStringList& arguments);
Exit explainCommand(const QStringList& arguments);
Exit countCommand(const QStringList& arguments);
Exit generateCommand(const QStringList& arguments);
Exit convertCommand(const QStringList& arguments);
Exit renderCommand(const QStringList& arguments);

} // namespace caracole::cli
