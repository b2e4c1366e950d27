#pragma once

#include "solver/search/outcome.h"

#include <QCommandLineParser>
#include <QString>

namespace caracole::cli {

struct UsageError {
    QString cause;
};

/// Parses a command's arguments, or throws `UsageError`. Returns false if they asked for help,
/// which has then been printed.
bool parseArguments(QCommandLineParser& parser, const QString& command,
                    const QStringList& arguments);

/// The value of an option that was given. Throws `UsageError` unless it is above zero.
double positiveNumber(const QCommandLineParser& parser, const QString& option);

/// Adds --time and --memory.
void addLimitOptions(QCommandLineParser& parser);
/// Throws `UsageError` on a bad value.
Limits limitsFrom(const QCommandLineParser& parser);

} // namespace caracole::cli
