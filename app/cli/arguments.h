#pragma once

#include "solver/search/outcome.h"

#include <QCommandLineParser>
#include <QString>

namespace caracole::cli {

struct UsageError {
    QString cause;
};

/// The arguments asked for help, which has been printed.
struct HelpGiven {};

/// Parses a command's arguments, and returns those that are no options. Throws `UsageError` or
/// `HelpGiven`.
QStringList parseArguments(QCommandLineParser& parser, const QString& command,
                           const QStringList& arguments);
/// These throw `UsageError` unless a command has been given one file, or one or more.
QString onlyFile(const QStringList& paths, const QString& command);
QStringList someFiles(QStringList paths, const QString& command);

/// Throws `UsageError` about the flag's value.
[[noreturn]] void refuseFlag(const QCommandLineParser& parser, const QString& flag,
                             Message expectation);
/// The value of an option that was given. Throws `UsageError` unless it is above zero.
double positiveNumber(const QCommandLineParser& parser, const QString& option);

/// The same, unless it is a whole number in this range.
int numberBetween(const QCommandLineParser& parser, const QString& option, int least, int most);

void addJsonOption(QCommandLineParser& parser);

/// Adds --time, --memory and --threads.
void addLimitOptions(QCommandLineParser& parser);
/// Throws `UsageError` on a bad value.
Limits limitsFrom(const QCommandLineParser& parser);

} // namespace caracole::cli
