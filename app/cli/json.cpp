#include "app/cli/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace caracole::cli {

std::string jsonString(std::string_view text) {
    const QJsonArray holder = {QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))};
    const QByteArray bracketed = QJsonDocument(holder).toJson(QJsonDocument::Compact);
    return bracketed.sliced(1, bracketed.size() - 2).toStdString();
}

std::string jsonAnswer(std::optional<bool> answer) {
    if (!answer) {
        return "null";
    }
    return *answer ? "true" : "false";
}

JsonLine::JsonLine(const Puzzle& puzzle, const Origin& origin) {
    add("type", jsonString(puzzle.type));
    add("rows", std::to_string(puzzle.board.rows()));
    add("columns", std::to_string(puzzle.board.columns()));
    if (!origin.file.empty()) {
        add("file", jsonString(origin.file));
    }
    if (origin.number) {
        add("case", std::to_string(*origin.number));
    }
    if (!puzzle.title.empty()) {
        add("title", jsonString(puzzle.title));
    }
}

void JsonLine::add(std::string_view key, std::string_view value) {
    text_.append(text_.empty() ? "{\"" : ",\"").append(key).append("\":").append(value);
}

} // namespace caracole::cli
