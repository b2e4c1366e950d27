#include "app/cli/request_flags.h"

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/rule_flags.h"
#include "app/common/wording.h"
#include "solver/format/genre.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/cases.h"

#include <QRandomGenerator>

#include <algorithm>
#include <iterator>

namespace caracole::cli {
namespace {

/// One for each ingredient and each option.
std::vector<TypeFlag> generatorFlags(const Description& type) {
    std::vector<TypeFlag> flags;
    flags.reserve(type.recipe.ingredients.size());
    for (const Ingredient& ingredient : type.recipe.ingredients) {
        flags.push_back({ingredient.key, ingredient.label, ingredient.most == 1 ? "" : "N"});
    }
    if (!type.recipe.chessmen.empty()) {
        flags.push_back(
            {"men",
             phrase("Cli", "Chessmen in the letters of FEN, such as Rbnpp, or \"chess\" for a "
                           "usual choice. X and x move as --piece says"),
             "LETTERS"});
    }
    std::ranges::move(optionFlags(type), std::back_inserter(flags));
    return flags;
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

/// A number, or the lower end of a range, whose upper end goes into the request.
std::optional<int> amountFrom(const QCommandLineParser& parser, const QString& flag,
                              generator::Request& request) {
    if (parser.isSet(flag)) {
        request.upTo.erase(flag.toStdString());
    }
    const QStringList ends = parser.value(flag).split("..");
    if (ends.size() == 1) {
        return countFrom(parser, flag);
    }
    const auto least = ascii::parseCount(ends.front().toStdString());
    const auto most = ascii::parseCount(ends.back().toStdString());
    if (ends.size() > 2 || !least || least > most) {
        refuseFlag(parser, flag, phrase("Cli", "a whole number, or a rising range such as 0..8"));
    }
    if (least < most) {
        request.upTo[flag.toStdString()] = *most;
    }
    return least;
}

bool wantsJudgeInput(const QCommandLineParser& parser) {
    const QString format = parser.value("to").toLower();
    if (parser.isSet("to") && format != "uva" && format != "puzzle") {
        refuseFlag(parser, "to", phrase("Option", "one of: %1").arg("puzzle, uva"));
    }
    return format == "uva";
}

const PuzzleType& typeFrom(const QCommandLineParser& parser) {
    if (!parser.isSet("type") && !wantsJudgeInput(parser)) {
        throw UsageError{
            translated(phrase("Cli", "generate needs --type, one of: %1.").arg(typeIds()))};
    }
    const QString id = parser.value("type").toLower();
    const PuzzleType* type =
        parser.isSet("type") ? findType(id.toStdString()) : &typeFor(Genre::Hunt);
    if (type == nullptr) {
        refuseFlag(parser, "type", phrase("Option", "one of: %1").arg(typeIds()));
    }
    refuseForeignFlags(parser, generatorFlags, type->description());
    return *type;
}

void readMen(const QCommandLineParser& parser, const Recipe& recipe, generator::Request& request) {
    if (parser.value("men").toLower() == "chess") {
        request.chessmen = request.chessmen.empty() ? recipe.chessmen : request.chessmen;
    } else if (parser.isSet("men")) {
        request.chessmen = parser.value("men").remove(' ').toStdString();
    }
    for (const Ingredient& ingredient : recipe.ingredients) {
        const QString flag = QString::fromStdString(ingredient.key);
        if (!parser.isSet(flag)) {
            continue;
        }
        if (!request.uses(ingredient)) {
            throw UsageError{
                translated(phrase("Cli", "--%1 is not for chessmen. Name them all with --men, as "
                                         "in: --men %2")
                               .arg(ingredient.key)
                               .arg(request.chessmen))};
        }
        request.amounts[ingredient.key] =
            ingredient.most == 1 ? 1 : amountFrom(parser, flag, request).value_or(0);
    }
}

/// In the order of `Symmetry`.
const QStringList symmetryWords = {"none", "left-right", "top-bottom", "half-turn", "quarter-turn"};

Symmetry symmetryFrom(const QCommandLineParser& parser) {
    const qsizetype index =
        parser.isSet("symmetry") ? symmetryWords.indexOf(parser.value("symmetry").toLower()) : 0;
    if (index < 0) {
        refuseFlag(parser, "symmetry",
                   phrase("Option", "one of: %1").arg(symmetryWords.join(", ").toStdString()));
    }
    return static_cast<Symmetry>(index);
}

void readDifficulty(const QCommandLineParser& parser, generator::Request& request) {
    const QStringList words = {"easy", "medium", "hard", "rising"};
    const qsizetype index = words.indexOf(parser.value("difficulty").toLower());
    if (index < 0) {
        refuseFlag(parser, "difficulty",
                   phrase("Option", "one of: %1").arg(words.join(", ").toStdString()));
    }
    request.rises = index == words.size() - 1;
    request.level = request.rises ? std::nullopt : std::optional(static_cast<Level>(index));
}

/// With the rules that the flags name.
generator::Request usualRequest(const QCommandLineParser& parser, const PuzzleType& type) {
    const bool isTight = parser.value("limit").toLower() == "tight";
    if (parser.value("limit").contains("..")) {
        throw UsageError{translated(phrase("Cli", "--limit takes no range. For tight limits that "
                                                  "vary, use --limit tight --length %1.")
                                        .arg(printable(parser.value("limit").toStdString())))};
    }
    Puzzle rules{.type = type.description().id};
    setOptions(parser, rules, isTight ? "limit" : "");
    std::optional<generator::Request> request =
        wantsJudgeInput(parser) ? generator::usualCases(type) : generator::Request::usual(rules);
    if (!request) {
        throw UsageError{translated(phrase("Convert", "Judge input holds only capture puzzles."))};
    }
    request->rules = rules;
    if (parser.isSet("limit")) {
        request->hasTightLimit = isTight;
    }
    return *request;
}

} // namespace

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

void addRequestOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"type", translated(phrase("Cli", "The puzzle type, one of: %1.").arg(typeIds())), "TYPE"},
        {"rows", translated(phrase("Cli", "The board's rows.")), "N"},
        {"columns", translated(phrase("Cli", "The board's columns.")), "N"},
        {"holes", translated(phrase("Cli", "The number of holes, or \"any\".")), "N"},
    });
    addTypeFlags(parser, generatorFlags);
    parser.addOptions({
        {"symmetry",
         translated(phrase("Cli", "Keep a symmetry, one of: %1.")
                        .arg(symmetryWords.join(", ").toStdString())),
         "NAME"},
        {"length", translated(phrase("Cli", "The wanted optimum.")), "N"},
        {"unique", translated(phrase("Cli", "Only puzzles with a unique best solution."))},
        {"difficulty",
         translated(phrase(
             "Cli", "easy, medium or hard; or rising, for a book that goes through all three.")),
         "LEVEL"},
        {"seed", translated(phrase("Cli", "The same seed gives the same puzzles.")), "N"},
        {"count", translated(phrase("Cli", "How many different puzzles to make.")), "N"},
        {"to",
         translated(phrase("Cli", "puzzle, or uva for a whole UVa 11405 input that is made to "
                                  "catch bugs.")),
         "FORMAT"},
    });
}

generator::Request requestFrom(const QCommandLineParser& parser) {
    const PuzzleType& type = typeFrom(parser);
    generator::Request request = usualRequest(parser, type);
    request.rows = amountFrom(parser, "rows", request).value_or(request.rows);
    request.columns = amountFrom(parser, "columns", request).value_or(request.columns);
    if (parser.isSet("holes")) {
        request.holes = parser.value("holes").toLower() == "any"
                            ? std::nullopt
                            : amountFrom(parser, "holes", request);
    }
    readMen(parser, type.description().recipe, request);
    request.length = amountFrom(parser, "length", request);
    request.symmetry = symmetryFrom(parser);
    request.isUnique = parser.isSet("unique");
    if (parser.isSet("difficulty")) {
        readDifficulty(parser, request);
    }
    request.seed = seedFrom(parser);
    request.count = countFrom(parser, "count").value_or(request.count);
    return request;
}

} // namespace caracole::cli
