// Prints a Markdown table for each puzzle type. docs/performance.md explains the columns.

#include "tests/bench/measure.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <cmath>
#include <cstdio>
#include <numeric>

namespace caracole::bench {
namespace {

struct Request {
    QString only;
    QString peerPython;
    bool withStops = false;
    bool isForSignature = false;
};

void printRow(const QStringList& cells) {
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

QString milliseconds(double seconds) {
    return QString::number(seconds * 1000, 'f', seconds < 0.01 ? 1 : 0);
}

QString resultOf(const Outcome& outcome) {
    if (outcome.isProved()) {
        return outcome.length ? QString::number(*outcome.length) : "impossible";
    }
    return QString("%1, bound %2")
        .arg(outcome.length ? QString::number(*outcome.length) : "none")
        .arg(outcome.bound.value_or(0));
}

void requireSound(const Outcome& outcome) {
    if (outcome.ending == Ending::Fault) {
        throw std::runtime_error(outcome.whyEnded.english());
    }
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
    const std::optional<PeerAnswer> peer = askPeer(request.peerPython, item.puzzle);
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
    printRow(heading);
    printRow(QStringList("---") + QStringList(heading.size() - 1, "---:"));
}

void runSuite(const QString& name, const Suite& suite, const Request& request) {
    printHeading(name, suite, request);
    std::vector<double> logRatios;
    for (const Case& item : suite.cases) {
        const QString caseName = QString::fromStdString(item.name);
        if (!caseName.contains(request.only)) {
            continue;
        }
        const auto [outcome, firstSeconds] = measure(item);
        requireSound(outcome);
        QStringList cells = {
            caseName,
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

void runSuites(const QStringList& wanted, const Request& request) {
    const std::vector<std::pair<QString, Suite (*)()>> suites = {
        {"capture", captureSuite}, {"tour", tourSuite}, {"swap", swapSuite}, {"loop", loopSuite}};
    bool ranAny = false;
    for (const auto& [name, makeSuite] : suites) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            request.isForSignature ? printSignature(makeSuite())
                                   : runSuite(name, makeSuite(), request);
            ranAny = true;
        }
    }
    if (!ranAny) {
        throw std::runtime_error("no such suite");
    }
}

} // namespace
} // namespace caracole::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("suite", "capture, tour, swap or loop; all if left out",
                                 "[suite...]");
    parser.addOptions({{"only", "Run the boards whose name contains this.", "text"},
                       {"stops", "Also measure how long Stop takes."},
                       {"signature", "Print what tests/bench/signature.txt should hold."},
                       {"peer", "Also run CP-SAT, with a Python that has OR-Tools.", "python"}});
    parser.process(application);
    try {
        caracole::bench::runSuites(parser.positionalArguments(),
                                   {parser.value("only"), parser.value("peer"),
                                    parser.isSet("stops"), parser.isSet("signature")});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench: %s\n", error.what());
        return 1;
    }
    return 0;
}
