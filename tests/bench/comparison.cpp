#include "solver/engines/frontier/methods.h"
#include "solver/engines/men_methods.h"
#include "solver/puzzles/capture/methods.h"
#include "solver/puzzles/loop/methods.h"
#include "solver/puzzles/swap/methods.h"
#include "solver/puzzles/tour/methods.h"
#include "tests/bench/measure.h"

#include <algorithm>
#include <cstdio>
#include <span>
#include <stdexcept>

namespace caracole::bench {
namespace {

/// Turns a board's time limit into one on work, which a busy machine does not move.
constexpr double workPerSecond = 20'000'000;

struct Trial {
    Outcome outcome;
    MethodStatistics statistics;
    std::optional<std::int64_t> firstSolutionWork;
};

Trial runTrial(const Case& item, std::vector<Method> without) {
    Trial trial;
    const auto noteFirstSolution = [&](const Outcome& outcome) {
        if (outcome.length && !trial.firstSolutionWork) {
            trial.firstSolutionWork = outcome.work;
        }
    };
    const Limits limits{.seconds = 600,
                        .work = static_cast<std::int64_t>(item.seconds * workPerSecond)};
    trial.outcome =
        solve(item.puzzle,
              {.limits = limits,
               .observer = {.onProgress = noteFirstSolution, .statistics = &trial.statistics},
               .without = std::move(without)});
    requireSound(trial.outcome);
    return trial;
}

bool isMuchMore(std::int64_t work, std::int64_t than) {
    constexpr std::int64_t noticeable = 200'000;
    return work > 2 * than && work > than + noticeable;
}

/// Judges by the proof, the solution and its gap, and then by the work that they took.
bool isClearlyBetter(const Trial& one, const Trial& other) {
    const Outcome& ours = one.outcome;
    const Outcome& theirs = other.outcome;
    if (ours.isProved() != theirs.isProved()) {
        return ours.isProved();
    }
    if (ours.isProved() &&
        (isMuchMore(theirs.work, ours.work) || isMuchMore(ours.work, theirs.work))) {
        return ours.work < theirs.work;
    }
    if (!ours.length || !theirs.length) {
        return ours.length.has_value();
    }
    const int ourGap = std::abs(*ours.length - *ours.bound);
    const int theirGap = std::abs(*theirs.length - *theirs.bound);
    return ourGap != theirGap ? ourGap < theirGap
                              : isMuchMore(*other.firstSolutionWork, *one.firstSolutionWork);
}

QStringList cellsOf(const Trial& trial) {
    return {resultOf(trial.outcome), QString::number(trial.outcome.work),
            trial.firstSolutionWork ? QString::number(*trial.firstSolutionWork) : ""};
}

void printComparison(Method method, const std::vector<Case>& cases,
                     const std::vector<Trial>& wholeTrials) {
    const QStringList heading = {QString::fromUtf8(method.name),
                                 "its turns",
                                 "its work",
                                 "with",
                                 "work",
                                 "first",
                                 "without",
                                 "work",
                                 "first",
                                 "it"};
    printHeadingRows(heading);
    int used = 0;
    int helped = 0;
    int hindered = 0;
    int proofsWith = 0;
    int proofsWithout = 0;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Trial& with = wholeTrials[index];
        const auto use = with.statistics.find(method);
        if (use == with.statistics.end()) {
            continue;
        }
        const Trial without = runTrial(cases[index], {method});
        if (with.outcome.isProved() && without.outcome.isProved() &&
            with.outcome.length != without.outcome.length) {
            throw std::runtime_error("the optimum changes on " + cases[index].name);
        }
        const bool helps = isClearlyBetter(with, without);
        const bool hinders = isClearlyBetter(without, with);
        ++used;
        helped += helps ? 1 : 0;
        hindered += hinders ? 1 : 0;
        proofsWith += with.outcome.isProved() ? 1 : 0;
        proofsWithout += without.outcome.isProved() ? 1 : 0;
        if (helps || hinders) {
            printRow(QStringList{QString::fromStdString(cases[index].name),
                                 QString::number(use->second.turns),
                                 QString::number(use->second.work)} +
                     cellsOf(with) + cellsOf(without) + QStringList(helps ? "helps" : "hinders"));
        }
    }
    std::printf("\n%s runs on %d boards, helps on %d and hinders on %d. Proofs: %d with it, %d "
                "without.\n\n",
                qUtf8Printable(heading.front()), used, helped, hindered, proofsWith, proofsWithout);
}

} // namespace

Method methodNamed(const std::string& name) {
    std::string names;
    for (const auto methods : std::initializer_list<std::span<const Method>>{
             capture::method::all, tour::method::all, swapping::method::all, loop::method::all,
             men_method::all, tour::method::forClues, frontier::method::all}) {
        for (const Method method : methods) {
            if (method.name == name) {
                return method;
            }
            names.append("\n  ").append(method.name);
        }
    }
    throw std::runtime_error("there is no method \"" + name + "\". The methods are:" + names);
}

void compareWithout(const std::vector<Method>& methods, const std::vector<Case>& cases) {
    std::vector<Trial> wholeTrials;
    wholeTrials.reserve(cases.size());
    for (const Case& item : cases) {
        wholeTrials.push_back(runTrial(item, {}));
    }
    for (const Method method : methods) {
        printComparison(method, cases, wholeTrials);
    }
}

} // namespace caracole::bench
