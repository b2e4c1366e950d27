#pragma once

#include "solver/model/puzzle.h"
#include "solver/puzzles/description.h"

#include <QCommandLineParser>
#include <QStringList>

#include <functional>
#include <string>
#include <vector>

/// The flags that the puzzle types' descriptions give rise to. All throw `UsageError`.
namespace caracole::cli {

/// A flag that one type has.
struct TypeFlag {
    std::string name;
    Message help;
    /// Empty if it takes no value.
    QString valueName;
    /// Its values, where they are few.
    QStringList choices{};
};

/// Gives a command's flags for one type.
using FlagSource = std::function<std::vector<TypeFlag>(const Description&)>;

/// One for each option.
std::vector<TypeFlag> optionFlags(const Description& type);
/// Those, and one for each mark and for the clues: every rule that a file can state.
std::vector<TypeFlag> ruleFlags(const Description& type);

/// Adds those of all types. Each one's help names the types that have it.
void addTypeFlags(QCommandLineParser& parser, const FlagSource& flagsOf);
/// Refuses any that is set and that this type lacks.
void refuseForeignFlags(const QCommandLineParser& parser, const FlagSource& flagsOf,
                        const Description& type);

/// Gives "yes" to each switch of a rule that is not followed by its value, since Qt's parser knows
/// no value that may be left out.
QStringList withSwitchValues(QStringList arguments);

bool hasRuleFlags(const QCommandLineParser& parser);
/// Obeys the `optionFlags`, but for one whose key the caller reads itself.
void setOptions(const QCommandLineParser& parser, Puzzle& puzzle, std::string_view ownKey = {});
/// Obeys the `ruleFlags`, and refuses those of other types.
void setRules(const QCommandLineParser& parser, Puzzle& puzzle);

} // namespace caracole::cli
