#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/rule_flags.h"
#include "app/common/files.h"
#include "app/common/wording.h"
#include "solver/format/puzzle_file.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/generator.h"
#include "solver/study/generator/request.h"

#include <QDir>
#include <QFileInfo>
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

const PuzzleType& typeFrom(const QCommandLineParser& parser) {
    if (!parser.isSet("type")) {
        throw UsageError{
            translated(phrase("Cli", "generate needs --type, one of: %1.").arg(typeIds()))};
    }
    const QString id = parser.value("type").toLower();
    const PuzzleType* type = findType(id.toStdString());
    if (type == nullptr) {
        refuseFlag(parser, "type", phrase("Option", "one of: %1").arg(typeIds()));
    }
    refuseForeignFlags(parser, generatorFlags, type->description());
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
            ingredient.most == 1 ? 1 : countFrom(parser, flag).value_or(0);
    }
}

/// Adds the generator's flags, among them one for each rule and ingredient of any puzzle type.
void addRequestOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"type", translated(phrase("Cli", "The puzzle type, one of: %1.").arg(typeIds())), "TYPE"},
        {"rows", translated(phrase("Cli", "The board's rows.")), "N"},
        {"columns", translated(phrase("Cli", "The board's columns.")), "N"},
        {"holes", translated(phrase("Cli", "The number of holes, or \"any\".")), "N"},
    });
    addTypeFlags(parser, generatorFlags);
    parser.addOptions({
        {"length", translated(phrase("Cli", "The wanted optimum.")), "N"},
        {"unique", translated(phrase("Cli", "Only puzzles with a unique best solution."))},
        {"difficulty",
         translated(phrase(
             "Cli", "easy, medium or hard; or rising, for a book that goes through all three.")),
         "LEVEL"},
        {"seed", translated(phrase("Cli", "The same seed gives the same puzzles.")), "N"},
        {"count", translated(phrase("Cli", "How many different puzzles to make.")), "N"},
    });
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

/// Without --seed it draws one. Throws `UsageError`.
generator::Request requestFrom(const QCommandLineParser& parser) {
    const PuzzleType& type = typeFrom(parser);
    Puzzle rules{.type = type.description().id};
    setOptions(parser, rules);
    generator::Request request = generator::Request::usual(rules);
    request.rows = countFrom(parser, "rows").value_or(request.rows);
    request.columns = countFrom(parser, "columns").value_or(request.columns);
    if (parser.isSet("holes")) {
        request.holes =
            parser.value("holes").toLower() == "any" ? std::nullopt : countFrom(parser, "holes");
    }
    readMen(parser, type.description().recipe, request);
    request.length = countFrom(parser, "length");
    request.isUnique = parser.isSet("unique");
    if (parser.isSet("difficulty")) {
        readDifficulty(parser, request);
    }
    request.seed = seedFrom(parser);
    request.count = countFrom(parser, "count").value_or(1);
    return request;
}

using generator::Result;

/// Its comments are in English, so that a seed gives the same text in every locale.
std::string fileText(const generator::Request& request, const Result& result, int index,
                     bool withSolution) {
    auto [puzzle, outcome, difficulty] = result.puzzles[index];
    const PuzzleType& type = typeOf(puzzle);
    puzzle.comments = "; Puzzle " + std::to_string(index + 1) + " from seed " +
                      std::to_string(request.seed) +
                      (type.traits(puzzle).hasOneLength ? ". Solved in " : ". Proved optimum: ") +
                      type.lengthText(puzzle, outcome.length.value_or(0)).english() + ".\n";
    if (request.isUnique) {
        puzzle.comments += "; " + type.convention(puzzle).uniqueness.english() + '\n';
    }
    if (difficulty) {
        puzzle.comments += "; " + levelName(difficulty->level()).english() + ": " +
                           QString::number(difficulty->slips / 100.0, 'f', 2).toStdString() +
                           " slips.\n";
    }
    if (withSolution) {
        puzzle.solution = *outcome.solution;
    }
    return writePuzzleFile(puzzle);
}

QString pathIn(const QDir& folder, const generator::Request& request, int index) {
    const int digits = request.count < 100 ? 2 : 4;
    return folder.filePath(QStringLiteral("%1-%2-%3.puzzle")
                               .arg(QString::fromStdString(request.rules.type))
                               .arg(request.seed)
                               .arg(index + 1, digits, 10, QChar('0')));
}

/// Another request with the same seed has the same names, and its puzzles must not be lost.
void writeNewFile(const QString& path, const std::string& text) {
    try {
        if (QFileInfo::exists(path) && readTextFile(path) != text) {
            throw FileError(translated(phrase("Cli", "Another file has this name already.")));
        }
        writeFile(path, text);
    } catch (const FileError& error) {
        throw OutputError{(path + ": " + error.cause()).toStdString()};
    }
}

void deliver(const QCommandLineParser& parser, const generator::Request& request,
             const Result& result) {
    const QDir folder(parser.value("output"));
    for (int index = 0; index < std::ssize(result.puzzles); ++index) {
        const std::string text = fileText(request, result, index, parser.isSet("solution"));
        if (parser.isSet("output")) {
            QDir().mkpath(folder.path());
            const QString path = pathIn(folder, request, index);
            writeNewFile(path, text);
            print(path.toStdString() + '\n');
        } else {
            print((index == 0 ? "" : "\n") + text);
        }
    }
    flushOutput();
}

void explainFailure(const generator::Request& request, const Result& result) {
    complain("caracole-cli: " + translatedEach(result.why).join(' '));
    if (result.closest) {
        complain(QString::fromStdString(writePuzzleFile(result.closest->puzzle)).trimmed());
    }
    if (result.kind == Result::Kind::NotFound) {
        complain(translated(phrase("Cli", "The seed was %1. Try another, or more --effort.")
                                .arg(std::to_string(request.seed))));
    }
}

generator::Options optionsFrom(const QCommandLineParser& parser, int count) {
    constexpr double mostEffort = 1e6;
    constexpr int boardsBetweenReports = 256;
    generator::Options options{
        &InterruptTrap::flag(), [count](const generator::Headway& now) {
            if (now.boardsTried % boardsBetweenReports == 0) {
                showProgress(translated(phrase("Cli", "Puzzle %1 of %2: %3 boards tried.")
                                            .arg(now.puzzlesFound + 1)
                                            .arg(count)
                                            .arg(now.boardsTried)));
            }
        }};
    if (parser.isSet("effort")) {
        const double factor = std::clamp(positiveNumber(parser, "effort"), 0.01, mostEffort);
        options.effort = static_cast<std::int64_t>(static_cast<double>(options.effort) * factor);
    }
    return options;
}

} // namespace

Exit generateCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        translated(phrase("Cli", "Prints new puzzles, each with a proved optimum.")));
    addRequestOptions(parser);
    parser.addOptions({
        {"effort", translated(phrase("Cli", "Search this many times as long before giving up.")),
         "FACTOR"},
        {"solution", translated(phrase("Cli", "Store a best solution in each puzzle."))},
        {{"o", "output"},
         translated(phrase("Cli", "Write a file for each puzzle into this folder.")),
         "FOLDER"},
    });
    if (const QStringList rest = parseArguments(parser, "generate", arguments); !rest.isEmpty()) {
        throw UsageError{translated(phrase("Cli", "generate takes options only, not \"%1\".")
                                        .arg(rest.front().toStdString()))};
    }
    const generator::Request request = requestFrom(parser);
    const generator::Options options = optionsFrom(parser, request.count);
    const InterruptTrap trap;
    const Result result = generator::generate(request, options);
    showProgress({});
    deliver(parser, request, result);
    if (result.kind == Result::Kind::Done) {
        return Exit::Answered;
    }
    explainFailure(request, result);
    return result.kind == Result::Kind::Stopped ? Exit::Interrupted : Exit::BadInput;
}

} // namespace caracole::cli
