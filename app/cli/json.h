#pragma once

#include "solver/model/puzzle.h"

#include <optional>
#include <string>
#include <string_view>

namespace caracole::cli {

/// Where a puzzle came from.
struct Origin {
    /// Empty for standard input, and for a board that flags describe.
    std::string file{};
    /// Its number, from 1, in a text of several puzzles.
    std::optional<int> number{};

    void advance() { number = number.value_or(1) + 1; }
};

std::string jsonString(std::string_view text);
std::string jsonAnswer(std::optional<bool> answer);

template <typename Items, typename Write> std::string jsonArray(const Items& items, Write write) {
    std::string text = "[";
    for (const auto& item : items) {
        text += text.size() > 1 ? "," : "";
        text += write(item);
    }
    return text + "]";
}

/// One object of `--json`. QJsonObject would sort the keys, which buries the status among the
/// moves, and is slow on a million squares.
class JsonLine {
public:
    /// Begins with the fields that say which puzzle it is about.
    JsonLine(const Puzzle& puzzle, const Origin& origin);

    /// The value is JSON already.
    void add(std::string_view key, std::string_view value);
    std::string text() const { return text_ + "}\n"; }

private:
    std::string text_;
};

} // namespace caracole::cli
