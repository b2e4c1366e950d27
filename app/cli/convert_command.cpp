#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/common/wording.h"
#include "solver/format/conversion.h"

namespace caracole::cli {
namespace {

TextFormat targetFormat(const QCommandLineParser& parser) {
    const QString name = parser.value("to").toLower();
    for (const auto& [known, format] :
         {std::pair{"puzzle", TextFormat::PuzzleFile}, std::pair{"uva", TextFormat::JudgeInput},
          std::pair{"fen", TextFormat::Fen}, std::pair{"moves", TextFormat::MoveList}}) {
        if (name == known) {
            return format;
        }
    }
    throw UsageError{translated(phrase("Cli", "convert needs --to puzzle, uva, fen or moves."))};
}

} // namespace

Exit convertCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        translated(phrase("Cli", "Prints a puzzle in another format, and says what that loses.")));
    parser.addPositionalArgument(
        "FILE", translated(phrase(
                    "Cli", "A puzzle file, judge input, FEN or a grid; - is standard input.")));
    parser.addOptions({
        {"to", translated(phrase("Cli", "The format: puzzle, uva, fen or moves.")), "FORMAT"},
    });
    addInputOptions(parser);
    const QString path = onlyFile(parseArguments(parser, "convert", arguments), "convert");
    const TextFormat format = targetFormat(parser);
    std::optional<std::vector<Reading>> readings = loadPuzzles(path, parser);
    if (!readings) {
        return Exit::BadInput;
    }
    keepChosenCase(*readings, parser);
    overrideRules(*readings, parser);
    const std::string title = parser.isSet("case") ? "" : readings->front().bookTitle;
    std::vector<Puzzle> puzzles;
    for (Reading& reading : *readings) {
        complainOfFaults(path, reading);
        if (reading.unfinished) {
            return Exit::BadInput;
        }
        puzzles.push_back(std::move(reading.puzzle));
    }

    const Conversion conversion = convert(puzzles, format, title);
    if (conversion.refusal) {
        complainAbout(path,
                      {{},
                       puzzles.size() == 1
                           ? *conversion.refusal
                           : phrase("Cli", "%1 Choose one with --case.").arg(*conversion.refusal)});
        return Exit::BadInput;
    }
    for (const Message& loss : conversion.losses) {
        complain(translated(phrase("Cli", "caracole-cli: %1").arg(loss)));
    }
    print(conversion.text);
    return Exit::Answered;
}

} // namespace caracole::cli
