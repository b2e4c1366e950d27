#include "app/cli/input.h"

#include "app/cli/console.h"
#include "app/common/files.h"
#include "app/common/wording.h"

namespace caracole::cli {
namespace {

QString shownName(const QString& path) {
    return path == "-" ? QStringLiteral("<stdin>") : path;
}

} // namespace

std::optional<std::vector<Reading>> readInput(const QString& path, Reader reader) {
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
