#pragma once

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

} // namespace caracole::cli
