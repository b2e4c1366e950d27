#pragma once

#include "app/export/options.h"

class QCommandLineParser;

namespace caracole::cli {

/// Adds the options that say what `render` draws.
void addRenderOptions(QCommandLineParser& parser);

/// Throws `UsageError` for a bad value, and for an option that this kind of file has no use for.
exporting::Options renderOptionsFrom(const QCommandLineParser& parser, exporting::Format format);

/// The value of an option that was given. Throws `UsageError` unless it is in this range.
int numberBetween(const QCommandLineParser& parser, const QString& option, int least, int most);

} // namespace caracole::cli
