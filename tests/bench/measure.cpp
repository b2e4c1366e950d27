#include "tests/bench/measure.h"

#include "solver/format/puzzle_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <thread>

namespace caracole::bench {

void printRow(const QStringList& cells) {
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

void printHeadingRows(const QStringList& cells) {
    printRow(cells);
    printRow(QStringList("---") + QStringList(cells.size() - 1, "---:"));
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

Run measure(const Case& item) {
    Run run;
    const auto noteFirstSolution = [&](const Outcome& outcome) {
        if (outcome.length && !run.firstSolutionSeconds) {
            run.firstSolutionSeconds = outcome.seconds;
        }
    };
    run.outcome = solve(item.puzzle, {.limits = {.seconds = item.seconds},
                                      .observer = {.onProgress = noteFirstSolution}});
    return run;
}

double slowestStop(const Case& item, double seconds) {
    using Seconds = std::chrono::duration<double>;
    double slowest = 0;
    for (const double fraction : {0.03, 0.1, 0.25, 0.5, 0.8}) {
        bool hasEnded = false;
        LatestTask task;
        task.start(
            solving(item.puzzle, {.limits = {.seconds = item.seconds}},
                    [&](const Outcome& outcome) { hasEnded = outcome.ending != Ending::None; }));
        std::this_thread::sleep_for(Seconds(seconds * fraction));
        const auto asked = std::chrono::steady_clock::now();
        task.stop();
        while (!hasEnded) {
            task.collect();
            std::this_thread::sleep_for(std::chrono::microseconds(100));
        }
        slowest = std::max(slowest, Seconds(std::chrono::steady_clock::now() - asked).count());
    }
    return slowest;
}

std::optional<PeerAnswer> askPeer(const QString& python, const Puzzle& puzzle, double seconds) {
    QProcess peer;
    peer.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    peer.start(python, {"-B", CARACOLE_PEER_SCRIPT, QString::number(seconds)});
    peer.write(QByteArray::fromStdString(writePuzzleFile(questionOf(puzzle))));
    peer.closeWriteChannel();
    if (!peer.waitForFinished(-1) || peer.exitCode() != 0) {
        throw std::runtime_error("the peer failed: is OR-Tools installed for this Python?");
    }
    const QJsonObject answer = QJsonDocument::fromJson(peer.readAll()).object();
    if (answer.isEmpty()) {
        return std::nullopt;
    }
    return PeerAnswer{answer["proved"].toBool(),
                      answer.contains("length") ? std::optional(answer["length"].toInt())
                                                : std::nullopt,
                      answer["seconds"].toDouble()};
}

} // namespace caracole::bench
