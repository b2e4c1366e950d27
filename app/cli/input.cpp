#include "app/cli/input.h"

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/rule_flags.h"
#include "app/common/files.h"
#include "app/common/wording.h"
#include "solver/format/book.h"
#include "solver/format/genre.h"
#include "solver/format/reader.h"
#include "solver/format/reading.h"
#include "solver/puzzles/registry.h"

namespace caracole::cli {
namespace {

/// For a fault that only a rule flag causes.
constexpr Place outsideTheFile{0, 0};

void forgetPlaceIfNew(std::optional<InputError>& fault, const std::optional<InputError>& before) {
    if (fault && (!before || fault->cause().english() != before->cause().english())) {
        fault = InputError(outsideTheFile, fault->cause());
    }
}

QString shownName(const QString& path) {
    return path == "-" ? QStringLiteral("<stdin>") : path;
}

void checkMenFlag(const QString& value, const PuzzleType* type) {
    if (value.toLower() != "chess") {
        throw UsageError{translated(phrase("Cli", "--%1 cannot be \"%2\": expected %3.")
                                        .arg("men")
                                        .arg(printable(value.toStdString()))
                                        .arg("chess"))};
    }
    if (type != nullptr && !type->description().casting) {
        throw UsageError{
            translated(phrase("Format", "A puzzle of type \"%1\" cannot have chessmen.")
                           .arg(type->description().id))};
    }
}

Hints hintsFrom(const QCommandLineParser& parser) {
    Hints hints{.type = parser.value("type").toLower().toStdString()};
    if (parser.isSet("type") && findType(hints.type) == nullptr) {
        throw UsageError{translated(phrase("Cli", "--type needs one of %1, not \"%2\".")
                                        .arg(typeIds())
                                        .arg(printable(hints.type)))};
    }
    if (parser.isSet("men")) {
        hints.chessmen = Chessmen::Everywhere;
        checkMenFlag(parser.value("men"), findType(hints.type));
    }
    hints.piece = Piece::parse(parser.value("piece").toStdString());
    try {
        hints.legend = parseLegend(parser.values("legend").join(',').toStdString());
    } catch (const InputError& error) {
        throw UsageError{"--legend: " + translated(error.cause())};
    }
    return hints;
}

Message chessAdvice() {
    return phrase("Cli", "To keep the chessmen as they are, add --men chess.");
}

Message adviceFor(const Doubt& doubt) {
    switch (doubt.about) {
    case Doubt::About::Type:
        return phrase("Cli", "%1 Choose with --type (%2), and if need be say what the symbols "
                             "mean with --legend.")
            .arg(doubt.cause())
            .arg(typeIds());
    case Doubt::About::Legend:
        return phrase("Cli", "%1 Say what they mean with --legend, such as: --legend '%2'")
            .arg(doubt.cause())
            .arg(legendText(doubt.guess));
    case Doubt::About::Text:
        return doubt.cause();
    case Doubt::About::Piece:
        return phrase("Cli",
                      "%1 Choose with --piece: king for a Hidato, wazir for a Numbrix, or knight.")
            .arg(doubt.cause());
    default:
        return phrase("Cli", "%1 Use check PUZZLE --moves FILE, or --type tour or --type loop "
                             "for the smallest board that holds them.")
            .arg(doubt.cause());
    }
}

void tellHowItWasRead(const QString& path, const std::vector<Reading>& readings,
                      const Hints& hints) {
    QStringList lines;
    for (const Reading& reading : readings) {
        if (const auto& how = reading.interpretation) {
            lines += readingSummary(reading);
            if (const Legend legend = legendToShow(reading); !legend.empty()) {
                lines += translated(phrase("Cli", "Legend: %1").arg(legendText(legend)));
            }
            lines += readingRemarks(reading);
            if (reading.unfinished && how->couldBeChess && !how->isChess) {
                lines += translated(chessAdvice());
            }
        }
    }
    const Reading& first = *std::ranges::find(readings, false, &Reading::isMalformed);
    if (!first.interpretation &&
        (!hints.legend.empty() || (!hints.type.empty() && hints.type != first.puzzle.type))) {
        lines +=
            translated(phrase("Cli", "--type and --legend are ignored: this is no bare grid."));
    }
    if (hints.chessmen == Chessmen::Everywhere && first.puzzle.men.isEmpty() &&
        genreOf(first.puzzle.type) != Genre::Clearing) {
        lines += translated(phrase("Cli", "--men is ignored: this text has no chess letters."));
    }
    lines.removeDuplicates();
    for (const QString& line : lines) {
        complain(shownName(path) + ": " + line);
    }
}

} // namespace

void addFileArgument(QCommandLineParser& parser, const QString& syntax) {
    parser.addPositionalArgument(
        "FILE",
        translated(
            phrase("Cli", "A puzzle file, judge input, FEN or a grid; - is standard input.")),
        syntax);
}

void addCaseOption(QCommandLineParser& parser) {
    parser.addOption(
        {"case", translated(phrase("Cli", "Only this puzzle of a book, counted from 1.")), "N"});
}

void addLegendOption(QCommandLineParser& parser) {
    parser.addOption(
        {"legend", translated(phrase("Cli", "What a bare grid's symbols mean, as in 0=W,1=B,2=.")),
         "LEGEND"});
}

void addInputOptions(QCommandLineParser& parser) {
    addCaseOption(parser);
    parser.addOptions({
        {"type", translated(phrase("Cli", "The puzzle type of a bare grid.")), "TYPE"},
        {"men",
         translated(phrase("Cli", "Read KQRBNP and kqrbnp as the white and black chessmen, even in "
                                  "a puzzle file that does not say so.")),
         "chess"},
    });
    addLegendOption(parser);
    addTypeFlags(parser, ruleFlags);
}

std::optional<std::vector<Reading>> loadPuzzles(const QString& path,
                                                const QCommandLineParser& parser) {
    const Hints hints = hintsFrom(parser);
    auto readings =
        readInput(path, [&](std::string_view text) { return readPuzzles(text, hints); });
    if (readings && readings->empty()) {
        complainAbout(path, {{}, phrase("Cli", "The input holds no puzzle.")});
        return std::nullopt;
    }
    if (readings) {
        tellHowItWasRead(path, *readings, hints);
    }
    return readings;
}

void overrideRules(std::span<Reading> readings, const QCommandLineParser& parser) {
    if (!hasRuleFlags(parser)) {
        return;
    }
    for (int number = 0; Reading & reading : readings) {
        ++number;
        if (reading.isMalformed()) {
            continue;
        }
        Puzzle changed = reading.puzzle;
        try {
            setRules(parser, changed);
        } catch (const UsageError& error) {
            throw readings.size() == 1
                ? error
                : UsageError{translated(phrase("Export", "%1: %2")
                                            .arg(phrase("Export", "Puzzle %1").arg(number))
                                            .arg(error.cause.toStdString()))};
        }
        const std::optional<InputError> problem = reading.unfinished;
        const std::optional<InputError> foul = reading.illegalMove;
        changeRules(reading, std::move(changed));
        forgetPlaceIfNew(reading.unfinished, problem);
        forgetPlaceIfNew(reading.illegalMove, foul);
    }
}

std::optional<Chosen> loadChosen(const QString& path, const QCommandLineParser& parser) {
    std::optional<std::vector<Reading>> readings = loadPuzzles(path, parser);
    if (!readings) {
        return std::nullopt;
    }
    Origin origin{path == "-" ? "" : path.toStdString()};
    if (parser.isSet("case")) {
        origin.number = numberBetween(parser, "case", 1, static_cast<int>(readings->size()));
    } else if (readings->size() > 1) {
        origin.number = 1;
    }
    keepChosenCase(*readings, parser);
    return Chosen{std::move(*readings), std::move(origin)};
}

Exit answerEach(const QStringList& paths, const QCommandLineParser& parser,
                const Answerer& answer) {
    Exit status = Exit::Answered;
    for (const QString& path : paths) {
        std::optional<Chosen> chosen = loadChosen(path, parser);
        if (!chosen) {
            status = Exit::BadInput;
            continue;
        }
        auto& [readings, origin] = *chosen;
        try {
            overrideRules(readings, parser);
        } catch (const UsageError& error) {
            complain(shownName(path) + ": " + error.cause); // the flags may suit the other files
            status = Exit::BadInput;
            continue;
        }
        const InterruptTrap trap;
        for (const Reading& reading : readings) {
            complainOfFaults(path, reading);
            if (reading.unfinished || !answer(reading.puzzle, origin)) {
                status = Exit::BadInput;
            }
            origin.advance();
            if (InterruptTrap::flag()) {
                return Exit::Interrupted;
            }
        }
    }
    return status;
}

std::optional<std::vector<Reading>> loadMoves(const QString& path, const Puzzle& puzzle) {
    auto readings = readInput(path, [&](std::string_view text) { return readMoves(text, puzzle); });
    if (readings && readings->front().interpretation) {
        for (const QString& remark : readingRemarks(readings->front())) {
            complain(shownName(path) + ": " + remark);
        }
    }
    return readings;
}

std::optional<std::vector<Reading>> readInput(const QString& path, const Reader& reader) {
    try {
        QString remark;
        const std::string text =
            path == "-" ? readStandardInput(&remark) : readTextFile(path, &remark);
        std::vector<Reading> readings = reader(text);
        if (!remark.isEmpty()) {
            complain(shownName(path) + ": " + remark);
        }
        if (const std::optional<Message> onKeys = remarkOnKeysBetweenPuzzles(text)) {
            complain(shownName(path) + ": " + translated(*onKeys));
        }
        return readings;
    } catch (const FileError& error) {
        complain(shownName(path) + ": " + error.cause());
    } catch (const Doubt& doubt) {
        complainAbout(path, {doubt.place(), adviceFor(doubt)});
        if (doubt.couldBeChess) {
            complain(shownName(path) + ": " + translated(chessAdvice()));
        }
    } catch (const InputError& error) {
        complainAbout(path, error);
    }
    return std::nullopt;
}

void complainOfFaults(const QString& path, const Reading& reading) {
    for (const auto& fault : {reading.illegalMove, reading.unfinished}) {
        if (fault) {
            complainAbout(path, *fault);
        }
    }
}

void complainAbout(const QString& path, const InputError& error) {
    if (error.place().line == outsideTheFile.line) {
        complain(shownName(path) + ": " + translated(error.cause()));
        return;
    }
    complain(QStringLiteral("%1:%2:%3: %4")
                 .arg(shownName(path), QString::number(error.place().line),
                      QString::number(error.place().column), translated(error.cause())));
}

} // namespace caracole::cli
