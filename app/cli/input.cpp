#include "app/cli/input.h"

#include "app/cli/console.h"
#include "app/common/files.h"
#include "app/common/wording.h"
#include "solver/format/reader.h"

#include <QCommandLineParser>

namespace caracole::cli {
namespace {

QString shownName(const QString& path) {
    return path == "-" ? QStringLiteral("<stdin>") : path;
}

} // namespace

void addInputOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"type", translated(phrase("Cli", "The puzzle type of a bare grid.")), "TYPE"},
        {"legend", translated(phrase("Cli", "What a bare grid's symbols mean, as in 0=W,1=B,2=.")),
         "LEGEND"},
    });
}

std::optional<std::vector<Reading>> loadPuzzles(const QString& path,
                                                const QCommandLineParser& /*parser*/) {
    auto readings = readInput(path, readPuzzles);
    if (readings && readings->empty()) {
        complainAbout(path, {{}, phrase("Cli", "The input holds no puzzle.")});
        return std::nullopt;
    }
    return readings;
}

std::optional<Reading> loadMoves(const QString& path, const Puzzle& puzzle) {
    auto readings = readInput(
        path, [&](std::string_view text) { return std::vector{readMoves(text, puzzle)}; });
    return readings ? std::optional(std::move(readings->front())) : std::nullopt;
}

std::optional<std::vector<Reading>> readInput(const QString& path, const Reader& reader) {
    try {
        return reader(path == "-" ? readStandardInput() : readTextFile(path));
    } catch (const FileError& error) {
        complain(shownName(path) + ": " + error.cause());
    } catch (const InputError& error) {
        complainAbout(path, error);
    }
    return std::nullopt;
}

void complainAbout(const QString& path, const InputError& error) {
    complain(QStringLiteral("%1:%2:%3: %4")
                 .arg(shownName(path), QString::number(error.place().line),
                      QString::number(error.place().column), translated(error.cause())));
}

} // namespace caracole::cli
