#pragma once

#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "solver/format/reading.h"

#include <QCommandLineParser>
#include <QString>

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace caracole::cli {

/// Describes what `loadPuzzles` reads. The syntax is "FILE" or "FILE...".
void addFileArgument(QCommandLineParser& parser, const QString& syntax);

/// Adds --case, for `keepChosenCase`.
void addCaseOption(QCommandLineParser& parser);
void addLegendOption(QCommandLineParser& parser);
/// Adds those two, and --type, --men and a flag for each rule, which the functions that take a
/// parser obey.
void addInputOptions(QCommandLineParser& parser);

/// Reads a file of any kind, or standard input for "-", and says on standard error how it read a
/// loose one. It gives at least one puzzle, or else says why not and returns nothing. Reporting a
/// reading's `unfinished` and `illegalMove` is left to the caller.
std::optional<std::vector<Reading>> loadPuzzles(const QString& path,
                                                const QCommandLineParser& parser);

/// Drops all but the one that --case names, if it is given. Throws `UsageError`.
template <typename Item>
void keepChosenCase(std::vector<Item>& items, const QCommandLineParser& parser) {
    if (parser.isSet("case")) {
        const int number = numberBetween(parser, "case", 1, static_cast<int>(items.size()));
        std::swap(items.front(), items[number - 1]);
        items.erase(items.begin() + 1, items.end());
    }
}

/// Gives the puzzles the rules that flags name, and judges them anew. Throws `UsageError`.
void overrideRules(std::span<Reading> readings, const QCommandLineParser& parser);

/// The puzzles of a file that --case leaves: at least one.
struct Chosen {
    std::vector<Reading> readings;
    /// That of the first.
    Origin origin;
};

/// `loadPuzzles` and then `keepChosenCase`.
std::optional<Chosen> loadChosen(const QString& path, const QCommandLineParser& parser);

/// Returns false for a puzzle that counts as bad input.
using Answerer = std::function<bool(const Puzzle&, const Origin&)>;

/// Calls `answer` with each finished puzzle of the files until Ctrl-C, and reports the faults of
/// all.
Exit answerEach(const QStringList& paths, const QCommandLineParser& parser, const Answerer& answer);

/// The puzzle with each solution in a file. `illegalMove` has a place in that file.
std::optional<std::vector<Reading>> loadMoves(const QString& path, const Puzzle& puzzle);

using Reader = std::function<std::vector<Reading>(std::string_view text)>;

/// Reads a file, or standard input for "-". If that fails it says why, and returns nothing.
std::optional<std::vector<Reading>> readInput(const QString& path, const Reader& reader);

/// Writes "FILE:LINE:COLUMN: cause" to standard error, or "FILE: cause" if a flag is at fault.
void complainAbout(const QString& path, const InputError& error);
/// The same for its `illegalMove` and `unfinished`.
void complainOfFaults(const QString& path, const Reading& reading);

} // namespace caracole::cli
