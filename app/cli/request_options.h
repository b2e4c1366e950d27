#pragma once

#include "solver/study/generator/request.h"

class QCommandLineParser;

namespace caracole::cli {

/// Adds the generator's flags, among them one for each rule and ingredient of any puzzle type.
void addRequestOptions(QCommandLineParser& parser);

/// Without --seed it draws one. Throws `UsageError`.
generator::Request requestFrom(const QCommandLineParser& parser);

} // namespace caracole::cli
