#include "tests/solver/format/readings.h"

#include "solver/format/notation.h"
#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"

#include <QTest>

namespace caracole::testing {
namespace {

std::string placed(const InputError& error) {
    return std::to_string(error.place().line) + ":" + std::to_string(error.place().column) + ": " +
           error.what();
}

std::string oneLine(const Reading& reading) {
    const Puzzle& puzzle = reading.puzzle;
    std::string text = puzzle.type + " " + rowsText(puzzle.board);
    text += puzzle.men.isChess ? " chess" : "";
    text += puzzle.goal ? " goal " + rowsText(*puzzle.goal) : "";
    for (const auto& [key, value] : puzzle.options) {
        text.append(" ").append(key).append("=").append(value);
    }
    for (const auto& [square, number] : puzzle.clues) {
        text += " " + puzzle.board.name(square) + "=" + std::to_string(number);
    }
    text += " " + writeSolution(puzzle.board, puzzle.solution, traitsOf(puzzle).notation());
    text += reading.unfinished ? " unfinished" : "";
    return reading.illegalMove ? text + " " + placed(*reading.illegalMove) : text;
}

} // namespace

QString readingOf(const QByteArray& text, const QByteArray& hints) {
    Hints given;
    for (const QByteArray& hint : hints.split(' ')) {
        if (hint.contains('=')) {
            given.legend = parseLegend(hint.toStdString());
        } else if (hint == "chess") {
            given.chessmen = Chessmen::Everywhere;
        } else if (const std::optional<Piece> piece = Piece::parse(hint.toStdString())) {
            given.piece = piece;
        } else {
            given.type = hint.toStdString();
        }
    }
    try {
        std::string lines;
        for (const Reading& reading : readPuzzles(text.toStdString(), given)) {
            lines.append(lines.empty() ? "" : " | ").append(oneLine(reading));
        }
        return QString::fromStdString(lines).simplified();
    } catch (const Doubt& doubt) {
        return QStringList{"type?", "legend?", "board?", "piece?", "text?"}.at(
            static_cast<int>(doubt.about));
    } catch (const InputError& error) {
        return QString::fromStdString(placed(error));
    }
}

void addReadingColumns() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("hints");
    QTest::addColumn<QString>("expected");
}

void row(const char* name, const QByteArray& text, const char* expected, const char* hints) {
    QTest::newRow(name) << text << QByteArray(hints) << QString(expected);
}

void compareReading() {
    QFETCH(QByteArray, text);
    QFETCH(QByteArray, hints);
    QFETCH(QString, expected);
    QString found = readingOf(text, hints);
    if (expected.endsWith(u'…') && found.startsWith(expected.chopped(1))) {
        found = expected;
    }
    QCOMPARE(found, expected);
}

} // namespace caracole::testing
