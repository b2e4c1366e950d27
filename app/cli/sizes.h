#pragma once

#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "solver/model/puzzle.h"

#include <QCommandLineParser>

/// `solve` and `count` with no file: the plain boards of many sizes.
namespace caracole::cli {

/// Adds --rows and --columns.
void addSizeOptions(QCommandLineParser& parser);
/// Whether the parsed arguments ask for sizes in place of files.
bool asksForSizes(const QCommandLineParser& parser);

/// Prints a table of the optima, or with `counts` of the numbers of solutions. Where a flag asks
/// for more than a cell can hold, `answer` gets each board in turn instead, as in `answerEach`.
/// Throws `UsageError`.
Exit answerSizes(const QCommandLineParser& parser, bool counts, const Answerer& answer);

} // namespace caracole::cli
