#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/render_options.h"
#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/export/exporter.h"
#include "app/export/worksheet.h"

#include <algorithm>
#include <utility>

namespace caracole::cli {
namespace {

using exporting::Exhibit;
using exporting::Product;

void describeRender(QCommandLineParser& parser) {
    parser.setApplicationDescription(translated(
        phrase("Render",
               "Draws puzzles and their solutions. The extension of OUT chooses a picture (.png, "
               ".svg), an animation (.gif) or a step sheet (.pdf).")));
    addFileArgument(parser, "FILE...");
    parser.addOption({{"o", "output"}, translated(phrase("Render", "The file to write.")), "OUT"});
    addRenderOptions(parser);
    addLimitOptions(parser);
    addInputOptions(parser);
}

exporting::Format outputFormat(const QCommandLineParser& parser) {
    if (!parser.isSet("output")) {
        throw UsageError{translated(phrase("Render", "render needs -o OUT, the file to write."))};
    }
    if (const auto format = exporting::formatOf(parser.value("output"))) {
        return *format;
    }
    throw UsageError{translated(phrase("Render", "\"%1\" must end in .png, .svg, .gif or .pdf.")
                                    .arg(parser.value("output").toStdString()))};
}

/// Each with the path that it came from.
using Readings = std::vector<std::pair<QString, Reading>>;

/// None if any input is bad, since a sheet with a puzzle missing could pass for a whole one.
Readings loadReadings(const QStringList& paths, const QCommandLineParser& parser) {
    Readings readings;
    bool isSound = true;
    for (const QString& path : paths) {
        auto loaded = loadPuzzles(path, parser);
        isSound = isSound && loaded.has_value();
        for (Reading& reading : std::move(loaded).value_or(std::vector<Reading>())) {
            readings.emplace_back(path, std::move(reading));
        }
    }
    if (isSound) {
        keepChosenCase(readings, parser);
        for (auto& [path, reading] : readings) {
            overrideRules({&reading, 1}, parser);
        }
    }
    return isSound ? std::move(readings) : Readings();
}

/// Reports the readings' faults, and gives none if one is unfinished.
std::vector<Exhibit> exhibitsOf(Readings readings) {
    std::vector<Exhibit> exhibits;
    bool isSound = true;
    for (auto& [path, reading] : readings) {
        complainOfFaults(path, reading);
        isSound = isSound && !reading.unfinished;
        exhibits.push_back({std::move(reading.puzzle)});
    }
    return isSound ? std::move(exhibits) : std::vector<Exhibit>();
}

void checkPuzzleCount(int count, const exporting::Options& options) {
    if (count > 1 && options.isForScreens()) {
        throw UsageError{translated(phrase("Render", "The input holds %1 puzzles. Choose one with "
                                                     "--case N, or write them all to a PDF.")
                                        .arg(count))};
    }
    if (count > exporting::mostWorksheetPuzzles) {
        throw UsageError{
            translated(phrase("Render", "The input holds %1 puzzles, and a PDF takes at most %2.")
                           .arg(count)
                           .arg(exporting::mostWorksheetPuzzles))};
    }
}

/// Refuses steps that the solution lacks, and offers a range where they are too many.
void checkSteps(const Exhibit& exhibit, const exporting::Options& options) {
    const int moves = exhibit.moveCount();
    const exporting::StepRange range = options.range.value_or(exporting::StepRange{0, moves});
    if (const int step = std::max(options.step, range.first);
        step > moves && exhibit.outcome.solution) {
        throw exporting::ExportError(
            translated(phrase("Render", "There is no step %1: the solution ends at step %2.")
                           .arg(step)
                           .arg(moves)));
    }
    const int most = exporting::mostMovesShown(options.product, exhibit.puzzle.board);
    const int asked = std::min(range.last, moves) - range.first;
    if (options.product == Product::Picture || options.product == Product::Worksheet ||
        asked <= most) {
        return;
    }
    const QString offer = translated(
        phrase(
            "Render",
            "%1 moves are too many to show one by one. Choose at most %2, as with --range %3-%4.")
            .arg(asked)
            .arg(most)
            .arg(range.first)
            .arg(range.first + most));
    if (options.range || options.product == Product::Animation) {
        throw exporting::ExportError(offer);
    }
    warn(offer);
}

void showRenderProgress(exporting::Progress::Phase phase, int done, int total) {
    showProgress(
        translated(phase == exporting::Progress::Phase::Solving
                       ? phrase("Render", "Solving puzzle %1 of %2.").arg(done + 1).arg(total)
                       : phrase("Render", "Drawing: %1%").arg(100 * done / total)));
}

} // namespace

Exit renderCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    describeRender(parser);
    const QStringList paths = someFiles(parseArguments(parser, "render", arguments), "render");
    const exporting::Format format = outputFormat(parser);
    exporting::Options options = renderOptionsFrom(parser, format);
    const Limits limits = limitsFrom(parser);
    Readings readings = loadReadings(paths, parser);
    if (!parser.isSet("title") && paths.size() == 1 && !readings.empty()) {
        options.heading = QString::fromStdString(readings.front().second.bookTitle);
    }
    checkPuzzleCount(static_cast<int>(readings.size()), options);

    const InterruptTrap trap;
    std::vector<Exhibit> exhibits = exhibitsOf(std::move(readings));
    if (exhibits.empty()) {
        return Exit::BadInput;
    }
    const exporting::Progress progress{&InterruptTrap::flag(), showRenderProgress};
    const auto end = [](Exit status, const QString& complaint = {}) {
        showProgress({});
        if (!complaint.isEmpty()) {
            complain(complaint);
        }
        return status;
    };
    try {
        if (options.needsAnswers()) {
            exporting::findAnswers(exhibits, limits, progress);
            showProgress({});
        }
        for (const Exhibit& exhibit : exhibits) {
            checkSteps(exhibit, options);
        }
        exporting::save(exhibits, options, format, parser.value("output"), progress);
        return end(Exit::Answered);
    } catch (const exporting::Cancelled&) {
        return end(Exit::Interrupted);
    } catch (const exporting::ExportError& error) {
        return end(Exit::BadInput, "caracole-cli: " + QString::fromUtf8(error.what()));
    } catch (const FileError& error) {
        return end(Exit::WriteFailed, parser.value("output") + ": " + error.cause());
    }
}

} // namespace caracole::cli
