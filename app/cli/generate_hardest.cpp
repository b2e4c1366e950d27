#include "app/cli/generate_hardest.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/request_flags.h"
#include "app/common/wording.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/comments.h"
#include "solver/study/generator/hardest.h"

#include <future>

namespace caracole::cli {
namespace {

using generator::PlacementSearch;
using generator::Ranking;

Ranking rankingOf(const Puzzle& puzzle, const QCommandLineParser& parser) {
    PlacementSearch search(puzzle, limitsFrom(parser), seedFrom(parser));
    const std::future<void> end =
        std::async(std::launch::async, [&] { search.run(InterruptTrap::flag()); });
    while (end.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout) {
        if (const Ranking soFar = search.latest(); !soFar.best.empty()) {
            showProgress(translated(
                phrase("Cli", "Searching: %1 so far.")
                    .arg(typeOf(puzzle).lengthText(puzzle, *soFar.best.front().outcome.length))));
        }
    }
    showProgress({});
    return search.latest();
}

std::string rankedText(const Ranking& ranking, std::size_t place, bool withSolution) {
    auto [puzzle, outcome, difficulty] = ranking.best[place];
    puzzle.comments = commentsOn(ranking, place);
    puzzle.solution = withSolution ? *outcome.solution : Solution();
    return writePuzzleFile(puzzle);
}

} // namespace

void addHardestOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"on", translated(phrase("Cli", "Keep this puzzle's outline, rules and pieces.")), "FILE"},
        {"longest",
         translated(phrase("Cli", "With --on: seek the placement with the largest optimum."))},
    });
    addCaseOption(parser);
    addLegendOption(parser);
    addLimitOptions(parser);
}

bool asksForHardest(const QCommandLineParser& parser) {
    const QStringList own = {"on", "longest", "case", "legend", "time", "memory"};
    const QStringList shared = {"type", "count", "seed", "solution", "threads"};
    const bool asks = parser.isSet("on") && parser.isSet("longest");
    for (const QString& given : parser.optionNames()) {
        const QString flag = given == "o" ? "output" : given;
        if (!asks && own.contains(flag)) {
            throw UsageError{
                translated(phrase("Cli", "--%1 is only for generate --on FILE --longest.")
                               .arg(flag.toStdString()))};
        }
        if (asks && !own.contains(flag) && !shared.contains(flag)) {
            throw UsageError{translated(phrase("Cli", "--%1 cannot be used with --on, which takes "
                                                      "the board and the rules from the file.")
                                            .arg(flag.toStdString()))};
        }
    }
    return asks;
}

Exit generateHardest(const QCommandLineParser& parser) {
    const QString path = parser.value("on");
    const int wanted =
        parser.isSet("count") ? numberBetween(parser, "count", 1, Ranking::places) : 1;
    const std::optional<Chosen> chosen = loadChosen(path, parser);
    if (!chosen) {
        return Exit::BadInput;
    }
    if (chosen->readings.size() > 1) {
        throw UsageError{
            translated(phrase("Cli", "The input holds %1 puzzles. Choose one with --case N.")
                           .arg(std::ssize(chosen->readings)))};
    }
    const Reading& reading = chosen->readings.front();
    complainOfFaults(path, reading);
    if (reading.unfinished) {
        return Exit::BadInput;
    }
    if (const std::optional<Message> why = PlacementSearch::whyPointless(reading.puzzle)) {
        complain(path + ": " + translated(*why));
        return Exit::BadInput;
    }
    const InterruptTrap trap;
    const Ranking ranking = rankingOf(reading.puzzle, parser);
    for (std::size_t place = 0; place < std::min<std::size_t>(wanted, ranking.best.size());
         ++place) {
        print((place == 0 ? "" : "\n") + rankedText(ranking, place, parser.isSet("solution")));
    }
    if (ranking.best.empty()) {
        complain(path + ": " + translated(progressText(ranking)));
    }
    if (InterruptTrap::flag()) {
        return Exit::Interrupted;
    }
    return ranking.best.empty() ? Exit::BadInput : Exit::Answered;
}

} // namespace caracole::cli
