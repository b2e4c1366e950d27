// Prints a Markdown table for each puzzle type. docs/developers/performance.md explains the
// columns.

#include "solver/format/puzzle_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/measure.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>

namespace caracole::bench {
namespace {

struct Request {
    QString only;
    double mostSquares = 0;
    QString peerPython;
    double peerSeconds = 0;
    bool withStops = false;
    bool isForSignature = false;
    QStringList without;
};

QString milliseconds(double seconds) {
    return QString::number(seconds * 1000, 'f', seconds < 0.01 ? 1 : 0);
}

QString baselineCell(const Suite& suite, const Case& item, const Outcome& ours) {
    if (!item.withBaseline) {
        return "";
    }
    const Outcome outcome =
        solveWith(suite.baseline, item.puzzle, {.limits = {.seconds = item.seconds}});
    requireSound(outcome);
    if (!outcome.isProved()) {
        return outcome.ending == Ending::TimeLimit ? "out of time" : "out of memory";
    }
    if (ours.isProved() && ours.length != outcome.length) {
        throw std::runtime_error("the baseline disagrees on " + item.name);
    }
    return milliseconds(outcome.seconds);
}

QString peerCell(const Request& request, const Case& item, const Outcome& ours,
                 std::vector<double>& logRatios) {
    const std::optional<PeerAnswer> peer =
        askPeer(request.peerPython, item.puzzle, request.peerSeconds);
    if (!peer) {
        return "";
    }
    if (ours.isProved() && peer->isProved && ours.length != peer->length) {
        throw std::runtime_error("CP-SAT disagrees on " + item.name);
    }
    if (ours.isProved() && peer->seconds >= 0.1) {
        logRatios.push_back(std::log(peer->seconds / std::max(ours.seconds, 0.001)));
    }
    return peer->isProved ? milliseconds(peer->seconds) : "out of time";
}

void printHeading(const QString& name, const Suite& suite, const Request& request) {
    QStringList heading = {name, "result", "ms", "first ms", "work", "MiB"};
    if (request.withStops) {
        heading.append("stop ms");
    }
    heading.append(QString::fromStdString(suite.baselineName) + ", ms");
    if (!request.peerPython.isEmpty()) {
        heading.append("CP-SAT, ms");
    }
    printHeadingRows(heading);
}

void runSuite(const QString& name, const Suite& suite, const Request& request) {
    printHeading(name, suite, request);
    std::vector<double> logRatios;
    for (const Case& item : suite.cases) {
        const auto [outcome, firstSeconds] = measure(item);
        requireSound(outcome);
        QStringList cells = {
            QString::fromStdString(item.name),
            resultOf(outcome),
            milliseconds(outcome.seconds),
            firstSeconds ? milliseconds(*firstSeconds) : "",
            QString::number(outcome.work),
            QString::number(static_cast<double>(outcome.peakBytes) / mebibyte, 'f', 1)};
        if (request.withStops) {
            cells.append(milliseconds(slowestStop(item, outcome.seconds)));
        }
        cells.append(baselineCell(suite, item, outcome));
        if (!request.peerPython.isEmpty()) {
            cells.append(peerCell(request, item, outcome, logRatios));
        }
        printRow(cells);
    }
    if (!logRatios.empty()) {
        const double sum = std::accumulate(logRatios.begin(), logRatios.end(), 0.0);
        std::printf("\n%.0f times as fast as CP-SAT on %zu boards.\n",
                    std::exp(sum / static_cast<double>(logRatios.size())), logRatios.size());
    }
    std::printf("\n");
}

void printSignature(const Suite& suite) {
    for (const Case& item : suite.cases) {
        if (const std::optional<std::string> line = signatureOf(item)) {
            std::puts(line->c_str());
        }
    }
}

/// Each file is a board with a limit of one second.
Suite suiteOfFiles(const QStringList& paths) {
    Suite suite{"baseline", {}, {}};
    for (const QString& path : paths) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            throw std::runtime_error("cannot read " + path.toStdString());
        }
        suite.cases.push_back({QFileInfo(path).completeBaseName().toStdString(),
                               readPuzzleFile(file.readAll().toStdString()).puzzle, 1});
    }
    return suite;
}

/// A method's name begins with that of its suite.
bool hasMethodOf(const QString& suite, const QStringList& methods) {
    return std::ranges::any_of(methods,
                               [&](const QString& name) { return name.startsWith(suite); });
}

void runSuites(const QStringList& wanted, const Request& request) {
    std::vector<Method> methods;
    for (const QString& name : request.without) {
        methods.push_back(methodNamed(name.toStdString()));
    }
    std::vector<std::pair<QString, Suite>> suites;
    for (const auto& [name, makeSuite] : {std::pair("capture", &captureSuite),
                                          {"tour", tourSuite},
                                          {"swap", swapSuite},
                                          {"loop", loopSuite},
                                          {"men", menSuite},
                                          {"routes", routeSuite}}) {
        const bool isImplied = methods.empty() || hasMethodOf(name, request.without);
        if (wanted.isEmpty() ? isImplied : wanted.contains(name)) {
            suites.emplace_back(name, makeSuite());
        }
    }
    const QStringList files = wanted.filter(".puzzle");
    for (const QString& name : wanted) {
        const auto isNamed = [&](const auto& suite) { return suite.first == name; };
        if (!files.contains(name) && std::ranges::none_of(suites, isNamed)) {
            throw std::runtime_error("there is no suite \"" + name.toStdString() + '"');
        }
    }
    if (!files.isEmpty()) {
        suites.emplace_back("files", suiteOfFiles(files));
    }

    std::vector<Case> toCompare;
    for (auto& [name, suite] : suites) {
        std::erase_if(suite.cases, [&](const Case& item) {
            return !QString::fromStdString(item.name).contains(request.only) ||
                   item.puzzle.board.area() > request.mostSquares;
        });
        if (!methods.empty()) {
            toCompare.insert(toCompare.end(), suite.cases.begin(), suite.cases.end());
        } else if (request.isForSignature) {
            printSignature(suite);
        } else {
            runSuite(name, suite, request);
        }
    }
    compareWithout(methods, toCompare);
}

} // namespace
} // namespace caracole::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument(
        "suite", "capture, tour, swap, loop, men, routes or .puzzle files; all six if left out",
        "[suite...]");
    parser.addOptions(
        {{"only", "Run the boards whose name contains this.", "text"},
         {"squares", "Run the boards of at most so many squares.", "number", "1000000"},
         {"without", "Show what changes without this method. May be repeated.", "name"},
         {"stops", "Also measure how long Stop takes."},
         {"signature", "Print what tests/bench/signature.txt should hold."},
         {"peer", "Also run CP-SAT, with a Python that has OR-Tools.", "python"},
         {"peer-seconds", "The time limit of CP-SAT on each board.", "seconds", "30"}});
    parser.process(application);
    const auto positive = [&](const QString& option) {
        const double number = parser.value(option).toDouble();
        if (!std::isfinite(number) || number <= 0) {
            throw std::runtime_error("--" + option.toStdString() + " needs a positive number");
        }
        return number;
    };
    try {
        caracole::bench::runSuites(parser.positionalArguments(),
                                   {parser.value("only"), positive("squares"), parser.value("peer"),
                                    positive("peer-seconds"), parser.isSet("stops"),
                                    parser.isSet("signature"), parser.values("without")});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench: %s\n", error.what());
        return 1;
    }
    return 0;
}
