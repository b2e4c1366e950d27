#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/report.h"
#include "app/cli/sizes.h"
#include "app/common/wording.h"
#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"

#include <utility>

namespace caracole::cli {
namespace {

struct Counted {
    /// Its solution is the one that was asked for, or none.
    Outcome outcome;
    Convention convention;
    /// Unset unless the optimum is proved.
    std::optional<Count> count{};
    std::optional<bool> isUnique{};

    /// Without a proved optimum, no solution is known to be optimal.
    BigCount size() const { return count ? count->total : 0; }
    BigCount showable() const { return count ? count->solutions.size() : 0; }
    bool isExact() const { return count ? count->isExact : outcome.isImpossible; }
    Message whyInexact() const {
        return count ? count->whyEnded
                     : phrase("Count",
                              "The solutions cannot be counted until the optimum is proved.");
    }
};

/// The solver and the count share the time limit.
Counted solveAndCount(const Puzzle& puzzle, Limits limits) {
    showProgress(translated(phrase("Cli", "Searching.")));
    Counted counted{solve(puzzle, {.limits = limits, .observer = {&InterruptTrap::flag()}}),
                    typeOf(puzzle).convention(puzzle)};
    if (counted.outcome.status() == Status::Optimal) {
        showProgress(translated(phrase("Cli", "Counting.")));
        limits.seconds -= counted.outcome.seconds;
        counted.count = countSolutions(puzzle, counted.outcome,
                                       {.limits = limits, .stop = &InterruptTrap::flag()});
        counted.isUnique = isUnique(*counted.count, counted.convention.likeness);
    }
    counted.outcome.solution = nullptr;
    showProgress({});
    return counted;
}

/// The fields of `solve --json`, and then the count's.
std::string countJson(const Puzzle& puzzle, const Origin& origin, const Counted& counted) {
    JsonLine json = jsonReport(puzzle, origin, counted.outcome);
    json.add("count", counted.size().str());
    json.add("counted", jsonString(counted.convention.howCounted.english()));
    if (counted.count && counted.count->kinds) {
        json.add("different", std::to_string(counted.count->kinds->solutions.size()));
        json.add("different_exact", jsonAnswer(counted.count->kinds->areAll));
    }
    if (counted.count && counted.count->shapes) {
        json.add("distinct", std::to_string(*counted.count->shapes));
    }
    json.add("exact", jsonAnswer(counted.isExact()));
    if (!counted.isExact()) {
        json.add("inexact_reason", jsonString(counted.whyInexact().english()));
    }
    json.add("unique", jsonAnswer(counted.isUnique));
    return json.text();
}

std::string countText(const Puzzle& puzzle, const Counted& counted, const BigCount& number) {
    Outcome verdict = counted.outcome;
    verdict.solution = nullptr;
    std::string text = textReport(puzzle, verdict);
    const auto say = [&](const Message& line) { text += translated(line).toStdString() + '\n'; };
    if (counted.count && counted.count->kinds) {
        const Kinds& kinds = *counted.count->kinds;
        say(kindsText(kinds, std::to_string(kinds.solutions.size())));
    }
    const bool hasCount = counted.count || counted.isExact();
    if (hasCount && traitsOf(puzzle).hasOneLength) {
        say((counted.isExact() ? phrase("Count", "Solutions: %1")
                               : phrase("Count", "Solutions: at least %1"))
                .arg(counted.size().str()));
    } else if (hasCount) {
        say((counted.isExact() ? phrase("Count", "Optimal solutions: %1")
                               : phrase("Count", "Optimal solutions: at least %1"))
                .arg(counted.size().str()));
    }
    if (!counted.isExact()) {
        say(counted.whyInexact());
    }
    if (counted.count) {
        if (const QString caveat = caveatOnCount(puzzle, verdict); !caveat.isEmpty()) {
            text += caveat.toStdString() + '\n';
        }
        say(counted.convention.howCounted);
        std::ranges::for_each(remarksOn(*counted.count), say);
    }
    if (counted.isUnique == true && counted.size() > 1) {
        say(counted.convention.uniqueness);
    }
    if (counted.outcome.solution) {
        say(phrase("Count", "Solution %1:").arg(number.str()));
        text += solutionText(puzzle, *counted.outcome.solution);
    }
    return text;
}

/// From 1, or 0 if none is asked for.
BigCount numberToShow(const QCommandLineParser& parser) {
    BigCount number = parseBigCount(parser.value("show").trimmed().toStdString()).value_or(0);
    if (parser.isSet("show") && number < 1) {
        throw UsageError{
            translated(phrase("Cli", "--show needs a solution's number, from 1, not \"%1\".")
                           .arg(parser.value("show").toStdString()))};
    }
    return number;
}

} // namespace

Exit countCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        translated(phrase("Cli", "Counts a small puzzle's optimal solutions.")));
    addFileArgument(parser, "FILE");
    parser.addOption(
        {"show", translated(phrase("Cli", "Also print the solution with this number.")), "N"});
    addJsonOption(parser);
    addSizeOptions(parser);
    addLimitOptions(parser);
    addInputOptions(parser);
    const QStringList paths = parseArguments(parser, "count", arguments);
    const Limits limits = limitsFrom(parser);
    const BigCount number = numberToShow(parser);
    std::string gap;
    const auto answer = [&](const Puzzle& puzzle, const Origin& origin) {
        Counted counted = solveAndCount(puzzle, limits);
        if (counted.count && number > 0 && number <= counted.showable()) {
            counted.outcome.solution =
                std::make_shared<Solution>(counted.count->solutions.at(number - 1));
        }
        print(parser.isSet("json") ? countJson(puzzle, origin, counted)
                                   : std::exchange(gap, "\n") + countText(puzzle, counted, number));
        flushOutput();
        if (number > counted.size()) {
            complain(translated(phrase("Cli", "caracole-cli: --show %1 is past the count of %2.")
                                    .arg(number.str())
                                    .arg(counted.size().str())));
        } else if (number > counted.showable()) {
            complain(translated(phrase("Cli", "caracole-cli: solution %1 cannot be shown within "
                                              "the limits of time and memory.")
                                    .arg(number.str())));
        }
        return number <= counted.showable();
    };
    return asksForSizes(parser) ? answerSizes(parser, true, answer)
                                : answerEach({onlyFile(paths, "count")}, parser, answer);
}

} // namespace caracole::cli
