#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/generate_hardest.h"
#include "app/cli/request_flags.h"
#include "app/common/files.h"
#include "app/common/wording.h"
#include "solver/format/conversion.h"
#include "solver/format/puzzle_file.h"
#include "solver/study/generator/comments.h"
#include "solver/study/generator/generator.h"
#include "solver/study/generator/request.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <iterator>

namespace caracole::cli {
namespace {

using generator::Result;

std::string fileText(const generator::Request& request, const Result& result, int index,
                     bool withSolution) {
    const generator::Generated& found = result.puzzles[index];
    Puzzle puzzle = found.puzzle;
    puzzle.comments = commentsOn(found, index, request);
    if (withSolution) {
        puzzle.solution = *found.outcome.solution;
    }
    return writePuzzleFile(puzzle);
}

QString fileName(const generator::Request& request, int index) {
    const int digits = request.count < 100 ? 2 : 4;
    return QStringLiteral("%1-%2-%3.puzzle")
        .arg(QString::fromStdString(request.rules.type))
        .arg(request.seed)
        .arg(index + 1, digits, 10, QChar('0'));
}

/// Prints its path. Another request with the same seed has the same names, and its puzzles must not
/// be lost.
void writeNewFile(const QDir& folder, const QString& name, const std::string& text) {
    QDir().mkpath(folder.path());
    const QString path = folder.filePath(name);
    try {
        if (QFileInfo::exists(path) && readTextFile(path) != text) {
            throw FileError(translated(phrase("Cli", "Another file has this name already.")));
        }
        writeFile(path, text);
    } catch (const FileError& error) {
        throw OutputError{(path + ": " + error.cause()).toStdString()};
    }
    print(path.toStdString() + '\n');
}

void deliver(const QCommandLineParser& parser, const generator::Request& request,
             const Result& result) {
    for (int index = 0; index < std::ssize(result.puzzles); ++index) {
        const std::string text = fileText(request, result, index, parser.isSet("solution"));
        if (parser.isSet("output")) {
            writeNewFile(parser.value("output"), fileName(request, index), text);
        } else {
            print((index == 0 ? "" : "\n") + text);
        }
    }
    flushOutput();
}

void deliverJudgeInput(const QCommandLineParser& parser, const generator::Request& request,
                       const Result& result) {
    std::vector<Puzzle> cases;
    std::ranges::transform(result.puzzles, std::back_inserter(cases),
                           &generator::Generated::puzzle);
    const Conversion input = convert(cases, TextFormat::JudgeInput);
    for (const Message& loss : input.losses) {
        warn(translated(loss));
    }
    if (parser.isSet("output")) {
        writeNewFile(parser.value("output"), QStringLiteral("uva-%1.in").arg(request.seed),
                     input.text);
    } else {
        print(input.text);
    }
    flushOutput();
    // Judge input has no room for the comment that names it in a puzzle.
    if (!parser.isSet("seed")) {
        warn(translated(phrase("Cli", "The seed was %1.").arg(std::to_string(request.seed))));
    }
}

void explainFailure(const generator::Request& request, const Result& result) {
    warn(translatedEach(result.why).join(' '));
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
        translated(phrase("Cli", "Prints new puzzles, each with a proved optimum.")) + ' ' +
        translated(phrase("Cli", "A size or an amount may be a range, such as 0..8. With --limit "
                                 "tight, each limit is the optimum or one less.")));
    addRequestOptions(parser);
    parser.addOptions({
        {"effort", translated(phrase("Cli", "Search this many times as long before giving up.")),
         "FACTOR"},
        {"solution", translated(phrase("Cli", "Store a best solution in each puzzle."))},
        {{"o", "output"},
         translated(phrase("Cli", "Write a file for each puzzle into this folder.")),
         "FOLDER"},
    });
    addHardestOptions(parser);
    if (const QStringList rest = parseArguments(parser, "generate", arguments); !rest.isEmpty()) {
        throw UsageError{translated(phrase("Cli", "generate takes options only, not \"%1\".")
                                        .arg(rest.front().toStdString()))};
    }
    if (asksForHardest(parser)) {
        return generateHardest(parser);
    }
    const generator::Request request = requestFrom(parser);
    if (request.isForJudge && parser.isSet("solution")) {
        throw UsageError{translated(phrase("Cli", "Judge input has no room for a solution."))};
    }
    const generator::Options options = optionsFrom(parser, request.count);
    const InterruptTrap trap;
    const Result result = generator::generate(request, options);
    showProgress({});
    if (!request.isForJudge) {
        deliver(parser, request, result);
    } else if (!result.puzzles.empty()) {
        deliverJudgeInput(parser, request, result);
    }
    if (result.kind == Result::Kind::Done) {
        return Exit::Answered;
    }
    explainFailure(request, result);
    return result.kind == Result::Kind::Stopped ? Exit::Interrupted : Exit::BadInput;
}

} // namespace caracole::cli
