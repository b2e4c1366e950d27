#pragma once

#include "solver/search/outcome.h"

class QCommandLineParser;

namespace caracole::cli {

/// Adds --time and --memory.
void addLimitOptions(QCommandLineParser& parser);
/// Throws `UsageError` on a bad value.
Limits limitsFrom(const QCommandLineParser& parser);

} // namespace caracole::cli
