#pragma once

#include "app/cli/commands.h"

#include <QCommandLineParser>

namespace caracole::cli {

/// Adds --on and --longest, and the flags that only they take.
void addHardestOptions(QCommandLineParser& parser);
/// Throws `UsageError` if those are given in part, or with flags that do not go with them.
bool asksForHardest(const QCommandLineParser& parser);
/// `generate --on FILE --longest`.
Exit generateHardest(const QCommandLineParser& parser);

} // namespace caracole::cli
