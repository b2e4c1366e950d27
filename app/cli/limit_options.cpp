#include "app/cli/limit_options.h"

#include "app/cli/arguments.h"
#include "app/common/wording.h"

#include <algorithm>

namespace caracole::cli {

void addLimitOptions(QCommandLineParser& parser) {
    const Limits usual;
    parser.addOptions({
        {"time",
         translated(phrase("Cli", "Time limit for each puzzle (default %1).")
                        .arg(static_cast<int>(usual.seconds))),
         "SECONDS"},
        {"memory",
         translated(phrase("Cli", "Memory limit of the search (default %1).")
                        .arg(static_cast<int>(usual.bytes / mebibyte))),
         "MIB"},
    });
}

Limits limitsFrom(const QCommandLineParser& parser) {
    constexpr double moreThanAnyMachine = 1e9;
    Limits limits;
    if (parser.isSet("time")) {
        limits.seconds = positiveNumber(parser, "time");
    }
    if (parser.isSet("memory")) {
        const double mebibytes = std::min(positiveNumber(parser, "memory"), moreThanAnyMachine);
        limits.bytes = static_cast<std::size_t>(mebibytes * mebibyte);
    }
    return limits;
}

} // namespace caracole::cli
