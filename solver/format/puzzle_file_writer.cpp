#include "solver/format/notation.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <stdexcept>

namespace caracole {
namespace {

std::string entryLine(std::string_view key, std::string_view value) {
    std::string line(withoutSpaces(value));
    std::replace_if(
        line.begin(), line.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return std::string(key) + (line.empty() ? ":" : ": ") + line + '\n';
}

std::string gridSection(std::string_view key, const Board& board) {
    std::string text = entryLine(key, "");
    for (int row = 0; row < board.rows(); ++row) {
        text.append(board.row(row)).push_back('\n');
    }
    return text;
}

std::string boardEntries(const Board& board) {
    if (board == Board(board.rows(), board.columns())) {
        return entryLine("rows", std::to_string(board.rows())) +
               entryLine("columns", std::to_string(board.columns()));
    }
    return gridSection("board", board);
}

std::string markEntry(const Puzzle& puzzle, const Mark& mark) {
    std::string squares;
    for (const auto& [square, symbol] : puzzle.marks) {
        squares += symbol == mark.symbol ? puzzle.board.name(square) + ' ' : "";
    }
    return squares.empty() ? "" : entryLine(mark.key, squares);
}

} // namespace

std::string writePuzzleFile(const Puzzle& puzzle) {
    if (!puzzle.men.rows().empty()) {
        throw std::invalid_argument("version 1 has no place for a table of men");
    }
    const Description& type = typeOf(puzzle).description();
    std::string text = entryLine("caracole", std::to_string(puzzleFileVersion)) + puzzle.comments;
    if (!puzzle.title.empty()) {
        text += entryLine("title", puzzle.title);
    }
    for (const std::string& note : puzzle.notes) {
        text += entryLine("note", note);
    }
    text += entryLine("type", puzzle.type);
    for (const Option& option : type.options) {
        if (const std::string value = option.valueIn(puzzle); value != option.defaultValue()) {
            text += entryLine(option.key, value);
        }
    }
    for (const Mark& mark : type.marks) {
        text += markEntry(puzzle, mark);
    }
    text += boardEntries(puzzle.board);
    if (puzzle.goal) {
        text += gridSection("goal", *puzzle.goal);
    }
    if (!puzzle.solution.isEmpty()) {
        text += entryLine("solution", "");
        text += writeSolution(puzzle.board, puzzle.solution, traitsOf(puzzle).notation());
    }
    return text;
}

} // namespace caracole
