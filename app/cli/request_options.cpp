#include "app/cli/request_options.h"

#include "app/cli/arguments.h"
#include "app/common/wording.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

#include <QRandomGenerator>

namespace caracole::cli {
namespace {

/// A rule or an ingredient, and the types that have it.
struct TypeFlag {
    QString name;
    Message help;
    /// Empty for a switch.
    QString valueName;
    QStringList types{};
};

/// A rule's key, unless that is the name of one of the generator's own flags.
std::string flagOf(const Option& option) {
    return option.key == "count" ? "rule-" + option.key : option.key;
}

std::vector<TypeFlag> typeFlags() {
    std::vector<TypeFlag> flags;
    for (const PuzzleType* type : puzzleTypes()) {
        const Description& description = type->description();
        const auto add = [&](const std::string& key, const Message& help, const char* valueName) {
            auto flag = std::ranges::find(flags, QString::fromStdString(key), &TypeFlag::name);
            if (flag == flags.end()) {
                flag = flags.insert(flag, {QString::fromStdString(key), help, valueName});
            }
            flag->types << QString::fromStdString(description.id);
        };
        for (const Ingredient& ingredient : description.recipe.ingredients) {
            add(ingredient.key, ingredient.label, ingredient.most == 1 ? "" : "N");
        }
        for (const Option& option : description.options) {
            add(flagOf(option), option.help, option.kind == Option::Kind::Switch ? "" : "VALUE");
        }
    }
    return flags;
}

[[noreturn]] void refuseFlag(const QCommandLineParser& parser, const QString& flag,
                             Message expectation) {
    throw UsageError{translated(phrase("Cli", "--%1 cannot be \"%2\": expected %3.")
                                    .arg(flag.toStdString())
                                    .arg(parser.value(flag).toStdString())
                                    .arg(std::move(expectation)))};
}

std::optional<int> countFrom(const QCommandLineParser& parser, const QString& flag) {
    if (!parser.isSet(flag)) {
        return std::nullopt;
    }
    const auto count = ascii::parseCount(parser.value(flag).toStdString());
    if (!count || *count > Option::largestNumber) {
        refuseFlag(parser, flag,
                   phrase("Option", "a whole number from 0 to %1").arg(Option::largestNumber));
    }
    return count;
}

std::string typeList() {
    std::string ids;
    for (const PuzzleType* type : puzzleTypes()) {
        ids += (ids.empty() ? "" : ", ") + type->description().id;
    }
    return ids;
}

const PuzzleType& typeFrom(const QCommandLineParser& parser) {
    if (!parser.isSet("type")) {
        throw UsageError{
            translated(phrase("Cli", "generate needs --type, one of: %1.").arg(typeList()))};
    }
    const QString id = parser.value("type").toLower();
    const PuzzleType* type = findType(id.toStdString());
    if (type == nullptr) {
        refuseFlag(parser, "type", phrase("Option", "one of: %1").arg(typeList()));
    }
    for (const TypeFlag& flag : typeFlags()) {
        if (parser.isSet(flag.name) && !flag.types.contains(id)) {
            throw UsageError{translated(phrase("Cli", "--%1 is not for the type %2, only for: %3.")
                                            .arg(flag.name.toStdString())
                                            .arg(id.toStdString())
                                            .arg(flag.types.join(", ").toStdString()))};
        }
    }
    return *type;
}

std::uint64_t seedFrom(const QCommandLineParser& parser) {
    if (!parser.isSet("seed")) {
        return QRandomGenerator::global()->bounded(1, generator::largestDrawnSeed + 1);
    }
    bool isNumber = false;
    const std::uint64_t seed = parser.value("seed").toULongLong(&isNumber);
    if (!isNumber) {
        refuseFlag(parser, "seed",
                   phrase("Option", "a whole number from 0 to %1")
                       .arg(std::to_string(std::numeric_limits<std::uint64_t>::max())));
    }
    return seed;
}

void readTypeFlags(const QCommandLineParser& parser, const Description& description,
                   generator::Request& request) {
    for (const Ingredient& ingredient : description.recipe.ingredients) {
        if (const QString flag = QString::fromStdString(ingredient.key); parser.isSet(flag)) {
            request.amounts[ingredient.key] =
                ingredient.most == 1 ? 1 : countFrom(parser, flag).value_or(0);
        }
    }
    for (const Option& option : description.options) {
        const QString flag = QString::fromStdString(flagOf(option));
        if (parser.isSet(flag) &&
            !option.set(request.rules, option.kind == Option::Kind::Switch
                                           ? "yes"
                                           : parser.value(flag).toStdString())) {
            refuseFlag(parser, flag, option.expectation());
        }
    }
}

} // namespace

void addRequestOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"type", translated(phrase("Cli", "The puzzle type, one of: %1.").arg(typeList())), "TYPE"},
        {"rows", translated(phrase("Cli", "The board's rows.")), "N"},
        {"columns", translated(phrase("Cli", "The board's columns.")), "N"},
        {"holes", translated(phrase("Cli", "The number of holes, or \"any\".")), "N"},
    });
    for (const TypeFlag& flag : typeFlags()) {
        parser.addOption(
            {flag.name,
             translated(
                 phrase("Cli", "%1 (%2).").arg(flag.help).arg(flag.types.join(", ").toStdString())),
             flag.valueName});
    }
    parser.addOptions({
        {"length", translated(phrase("Cli", "The wanted optimum.")), "N"},
        {"unique", translated(phrase("Cli", "Only puzzles with a unique best solution."))},
        {"seed", translated(phrase("Cli", "The same seed gives the same puzzles.")), "N"},
        {"count", translated(phrase("Cli", "How many different puzzles to make.")), "N"},
    });
}

generator::Request requestFrom(const QCommandLineParser& parser) {
    const PuzzleType& type = typeFrom(parser);
    generator::Request request = generator::Request::usual(type);
    request.rows = countFrom(parser, "rows").value_or(request.rows);
    request.columns = countFrom(parser, "columns").value_or(request.columns);
    if (parser.isSet("holes")) {
        request.holes =
            parser.value("holes").toLower() == "any" ? std::nullopt : countFrom(parser, "holes");
    }
    readTypeFlags(parser, type.description(), request);
    request.length = countFrom(parser, "length");
    request.isUnique = parser.isSet("unique");
    request.seed = seedFrom(parser);
    request.count = countFrom(parser, "count").value_or(1);
    return request;
}

} // namespace caracole::cli
