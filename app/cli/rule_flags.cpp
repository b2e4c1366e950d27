#include "app/cli/rule_flags.h"

#include "app/cli/arguments.h"
#include "app/common/wording.h"
#include "solver/format/file/clue_list.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace caracole::cli {
namespace {

const QString switchValue = "yes|no";
const std::string cluesFlag = "clues";

/// A rule's key, unless that is the name of one of the generator's own flags.
std::string flagOf(const Option& option) {
    return option.key == "count" ? "rule-" + option.key : option.key;
}

TypeFlag typeFlagOf(const Option& option) {
    TypeFlag flag{flagOf(option), option.help, {}};
    switch (option.kind) {
    case Option::Kind::Switch:
        flag.valueName = switchValue;
        break;
    case Option::Kind::Number:
        flag.valueName = "N";
        break;
    case Option::Kind::Piece:
        flag.valueName = "PIECE";
        break;
    case Option::Kind::Choice:
        flag.valueName = "NAME";
        for (const Option::Choice& choice : option.choices) {
            flag.choices << QString::fromStdString(choice.value);
        }
        break;
    }
    return flag;
}

/// A flag, and the types that have it.
struct SharedFlag {
    QString name;
    QString valueName;
    QStringList choices{};
    QStringList types{};
    /// Each wording of its help, with the types that it is for.
    std::vector<std::pair<QString, QStringList>> helps{};
};

std::vector<SharedFlag> flagsOfAllTypes(const FlagSource& flagsOf) {
    std::vector<SharedFlag> flags;
    for (const PuzzleType* type : puzzleTypes()) {
        for (const TypeFlag& own : flagsOf(type->description())) {
            const QString name = QString::fromStdString(own.name);
            auto flag = std::ranges::find(flags, name, &SharedFlag::name);
            if (flag == flags.end()) {
                flag = flags.insert(flag, {name, own.valueName});
            }
            flag->types << QString::fromStdString(type->description().id);
            flag->choices << own.choices;
            flag->choices.removeDuplicates();
            if (flag->helps.empty() || flag->helps.back().first != translated(own.help)) {
                flag->helps.emplace_back(translated(own.help), QStringList());
            }
            flag->helps.back().second << flag->types.back();
        }
    }
    return flags;
}

/// Hands a flag's value, if it is set, to the reader of that key in a file.
void readAsEntry(const QCommandLineParser& parser, const std::string& key,
                 const std::function<void(const Entry&)>& read) {
    const QString flag = QString::fromStdString(key);
    if (!parser.isSet(flag)) {
        return;
    }
    const std::string text = parser.value(flag).simplified().toStdString();
    try {
        read({key, {}, {text, 1, text}, LineReader({})});
    } catch (const InputError& error) {
        throw UsageError{"--" + flag + ": " + translated(error.cause())};
    }
}

} // namespace

std::vector<TypeFlag> optionFlags(const Description& type) {
    std::vector<TypeFlag> flags;
    std::ranges::transform(type.options, std::back_inserter(flags), typeFlagOf);
    return flags;
}

std::vector<TypeFlag> ruleFlags(const Description& type) {
    std::vector<TypeFlag> flags = optionFlags(type);
    for (const Mark& mark : type.marks) {
        flags.push_back({mark.key, mark.name, mark.isSingle ? "SQUARE" : "SQUARES"});
    }
    if (type.takesClues) {
        flags.push_back({cluesFlag,
                         phrase("Cli", "The numbers of some squares, as in \"a1=1 b3=2\""),
                         "CLUES"});
    }
    return flags;
}

void addTypeFlags(QCommandLineParser& parser, const FlagSource& flagsOf) {
    for (const SharedFlag& flag : flagsOfAllTypes(flagsOf)) {
        QStringList sentences;
        for (const auto& [help, types] : flag.helps) {
            sentences << translated(phrase("Cli", "%1 (%2).")
                                        .arg(help.toStdString())
                                        .arg(types.join(", ").toStdString()));
        }
        if (flag.valueName == switchValue) {
            sentences << translated(phrase("Cli", "Alone, it means yes."));
        } else if (!flag.choices.isEmpty()) {
            sentences << translated(
                phrase("Cli", "One of: %1.").arg(flag.choices.join(", ").toStdString()));
        }
        parser.addOption({flag.name, sentences.join(' '), flag.valueName});
    }
}

void refuseForeignFlags(const QCommandLineParser& parser, const FlagSource& flagsOf,
                        const Description& type) {
    for (const SharedFlag& flag : flagsOfAllTypes(flagsOf)) {
        if (parser.isSet(flag.name) && !flag.types.contains(QString::fromStdString(type.id))) {
            throw UsageError{translated(phrase("Cli", "--%1 is not for the type %2, only for: %3.")
                                            .arg(flag.name.toStdString())
                                            .arg(type.id)
                                            .arg(flag.types.join(", ").toStdString()))};
        }
    }
}

QStringList withSwitchValues(QStringList arguments) {
    QStringList switches;
    for (const SharedFlag& flag : flagsOfAllTypes(optionFlags)) {
        if (flag.valueName == switchValue) {
            switches << "--" + flag.name;
        }
    }
    const QStringList values = switchValue.split('|');
    for (qsizetype index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        if (switches.contains(arguments[index]) &&
            !values.contains(arguments.value(index + 1), Qt::CaseInsensitive)) {
            arguments[index] += "=yes";
        }
    }
    return arguments;
}

bool hasRuleFlags(const QCommandLineParser& parser) {
    return std::ranges::any_of(flagsOfAllTypes(ruleFlags),
                               [&](const SharedFlag& flag) { return parser.isSet(flag.name); });
}

void setOptions(const QCommandLineParser& parser, Puzzle& puzzle, std::string_view ownKey) {
    for (const Option& option : typeOf(puzzle).description().options) {
        const QString flag = QString::fromStdString(flagOf(option));
        if (parser.isSet(flag) && option.key != ownKey &&
            !option.set(puzzle, parser.value(flag).toStdString())) {
            refuseFlag(parser, flag, option.expectation());
        }
    }
}

void setRules(const QCommandLineParser& parser, Puzzle& puzzle) {
    const Description& type = typeOf(puzzle).description();
    refuseForeignFlags(parser, ruleFlags, type);
    setOptions(parser, puzzle);
    for (const Mark& mark : type.marks) {
        readAsEntry(parser, mark.key, [&](const Entry& entry) {
            std::erase_if(puzzle.marks, [&](auto marked) { return marked.second == mark.symbol; });
            readMarks(entry, mark, puzzle);
        });
    }
    if (type.takesClues) {
        readAsEntry(parser, cluesFlag, [&](const Entry& entry) {
            puzzle.clues.clear();
            readClues(entry, puzzle);
        });
    }
}

} // namespace caracole::cli
