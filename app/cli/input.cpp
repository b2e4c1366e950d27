#include "app/cli/input.h"

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/common/files.h"
#include "app/common/wording.h"
#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"

namespace caracole::cli {
namespace {

QString shownName(const QString& path) {
    return path == "-" ? QStringLiteral("<stdin>") : path;
}

Hints hintsFrom(const QCommandLineParser& parser) {
    Hints hints{.type = parser.value("type").toLower().toStdString()};
    if (parser.isSet("type") && findType(hints.type) == nullptr) {
        throw UsageError{translated(phrase("Cli", "--type needs one of %1, not \"%2\".")
                                        .arg(typeIds())
                                        .arg(printable(hints.type)))};
    }
    try {
        hints.legend = parseLegend(parser.values("legend").join(',').toStdString());
    } catch (const InputError& error) {
        throw UsageError{"--legend: " + translated(error.cause())};
    }
    return hints;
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
            if (!how->legend.empty()) {
                lines += translated(phrase("Cli", "Legend: %1").arg(legendText(how->legend)));
            }
            lines += readingRemarks(reading);
        }
    }
    const Reading& first = readings.front();
    if (!first.interpretation &&
        (!hints.legend.empty() || (!hints.type.empty() && hints.type != first.puzzle.type))) {
        lines +=
            translated(phrase("Cli", "--type and --legend are ignored: this is no bare grid."));
    }
    lines.removeDuplicates();
    for (const QString& line : lines) {
        complain(shownName(path) + ": " + line);
    }
}

} // namespace

void addInputOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"type", translated(phrase("Cli", "The puzzle type of a bare grid.")), "TYPE"},
        {"legend", translated(phrase("Cli", "What a bare grid's symbols mean, as in 0=W,1=B,2=.")),
         "LEGEND"},
    });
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

Exit answerEach(const QStringList& paths, const QCommandLineParser& parser,
                const std::function<bool(const Puzzle&)>& answer) {
    Exit status = Exit::Answered;
    for (const QString& path : paths) {
        const auto readings = loadPuzzles(path, parser);
        if (!readings) {
            status = Exit::BadInput;
            continue;
        }
        const InterruptTrap trap;
        for (const Reading& reading : *readings) {
            complainOfFaults(path, reading);
            if (reading.unfinished || !answer(reading.puzzle)) {
                status = Exit::BadInput;
            }
            if (InterruptTrap::flag()) {
                return Exit::Interrupted;
            }
        }
    }
    return status;
}

std::optional<Reading> loadMoves(const QString& path, const Puzzle& puzzle) {
    auto readings = readInput(path, [&](std::string_view text) {
        std::vector<Reading> one;
        one.push_back(readMoves(text, puzzle)); // a braced list would copy the moves
        return one;
    });
    return readings ? std::optional(std::move(readings->front())) : std::nullopt;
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
        return readings;
    } catch (const FileError& error) {
        complain(shownName(path) + ": " + error.cause());
    } catch (const Doubt& doubt) {
        complainAbout(path, {doubt.place(), adviceFor(doubt)});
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
    complain(QStringLiteral("%1:%2:%3: %4")
                 .arg(shownName(path), QString::number(error.place().line),
                      QString::number(error.place().column), translated(error.cause())));
}

} // namespace caracole::cli
