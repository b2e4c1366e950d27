#pragma once

#include "solver/study/generator/request.h"

#include <QCommandLineParser>

/// The flags that say what `generate` is to make.
namespace caracole::cli {

/// Among them is one for each rule and ingredient of any puzzle type.
void addRequestOptions(QCommandLineParser& parser);

/// Without --seed it draws one. Throws `UsageError`.
generator::Request requestFrom(const QCommandLineParser& parser);

/// Without `--seed`, one is drawn.
std::uint64_t seedFrom(const QCommandLineParser& parser);

} // namespace caracole::cli
