#pragma once

#include "solver/study/generator/request.h"

#include <QCommandLineParser>

/// The flags that say what `generate` is to make.
namespace caracole::cli {

/// Among them is one for each rule and ingredient of any puzzle type.
void addRequestOptions(QCommandLineParser& parser);

/// Without --seed these draw one. They throw `UsageError`.
generator::Request requestFrom(const QCommandLineParser& parser);
std::uint64_t seedFrom(const QCommandLineParser& parser);

} // namespace caracole::cli
