#pragma once

#include "app/export/options.h"

class QCommandLineParser;

namespace caracole::cli {

/// Adds the options that say what `render` draws.
void addRenderOptions(QCommandLineParser& parser);

/// Throws `UsageError` for a bad value, and for an option that this kind of file has no use for.
exporting::Options renderOptionsFrom(const QCommandLineParser& parser, exporting::Format format);

} // namespace caracole::cli
