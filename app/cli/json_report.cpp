#include "app/cli/json_report.h"

#include "solver/puzzles/registry.h"

#include <QJsonArray>
#include <QJsonDocument>

// Put together here because QJsonObject sorts its keys, which would bury the status among the
// moves, and is slow on a million squares.
namespace caracole::cli {
namespace {

std::string jsonString(std::string_view text) {
    const QJsonArray holder = {QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))};
    const QByteArray bracketed = QJsonDocument(holder).toJson(QJsonDocument::Compact);
    return bracketed.sliced(1, bracketed.size() - 2).toStdString();
}

std::string jsonSquare(const Board& board, Square square) {
    return '"' + board.name(square) + '"';
}

template <typename Items, typename Write> std::string jsonArray(const Items& items, Write write) {
    std::string text = "[";
    for (const auto& item : items) {
        text += text.size() > 1 ? "," : "";
        text += write(item);
    }
    return text + "]";
}

std::string jsonAnswer(std::optional<bool> answer) {
    if (!answer) {
        return "null";
    }
    return *answer ? "true" : "false";
}

} // namespace

std::string jsonReport(const Puzzle& puzzle, const Outcome& outcome) {
    const PuzzleType& type = typeOf(puzzle);
    const Board& board = puzzle.board;
    std::string text;
    const auto add = [&](std::string_view key, const std::string& value) {
        text.append(text.empty() ? "{\"" : ",\"").append(key).append("\":").append(value);
    };

    add("type", jsonString(puzzle.type));
    add("status", jsonString(statusName(outcome.status())));
    if (outcome.length) {
        add("length", std::to_string(*outcome.length));
    }
    if (outcome.bound) {
        add("bound", std::to_string(*outcome.bound));
    }
    for (const Finding& finding : type.findings(puzzle, outcome)) {
        add(finding.key, jsonAnswer(finding.answer));
    }
    add("reason", jsonString(outcome.reason().english()));
    add("seconds", QByteArray::number(outcome.seconds, 'f', 6).toStdString());
    if (outcome.solution && !type.traits(puzzle).hasOneWalker) {
        add("moves", jsonArray(outcome.solution->moves, [&](Move move) {
                return "[" + jsonSquare(board, move.from) + "," + jsonSquare(board, move.to) + "]";
            }));
    } else if (outcome.solution) {
        add("route", jsonArray(outcome.solution->route(),
                               [&](Square square) { return jsonSquare(board, square); }));
    }
    return text + "}\n";
}

} // namespace caracole::cli
