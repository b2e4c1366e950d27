#include "solver/format/file/clue_list.h"
#include "solver/format/file/entries.h"
#include "solver/format/file/roster.h"
#include "solver/format/notation.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {
namespace {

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

std::optional<std::string> keyOfVersion2(const Puzzle& puzzle) {
    const Description& type = typeOf(puzzle).description();
    if (type.since > 1) {
        return "type";
    }
    if (!puzzle.task.empty()) {
        return "task";
    }
    if (!puzzle.men.isEmpty()) {
        return "men";
    }
    for (const Option& option : type.options) {
        const bool isCompound = option.kind == Option::Kind::Piece &&
                                chosenPiece(puzzle).value_or(Piece()).parts().size() > 1;
        if (isCompound || (option.since > 1 && puzzle.options.contains(option.key))) {
            return option.key;
        }
    }
    for (const auto& [square, symbol] : puzzle.marks) {
        if (type.mark(symbol)->since > 1) {
            return type.mark(symbol)->key;
        }
    }
    if (!puzzle.clues.empty()) {
        return "clues";
    }
    if (puzzle.board.count(type.men.symbolsWhere(&Man::isStar)) > 0) {
        return "board";
    }
    return std::nullopt;
}

std::string writePuzzleFile(const Puzzle& puzzle, std::string_view bookTitle) {
    const Description& type = typeOf(puzzle).description();
    const bool needsVersion2 = !bookTitle.empty() || keyOfVersion2(puzzle);
    std::string text = entryLine("caracole", needsVersion2 ? "2" : "1") + puzzle.comments;
    if (!bookTitle.empty()) {
        text += entryLine("book", bookTitle);
    }
    if (!puzzle.title.empty()) {
        text += entryLine("title", puzzle.title);
    }
    if (!puzzle.task.empty()) {
        text += entryLine("task", puzzle.task);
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
    text += writeClues(puzzle) + writeRoster(puzzle.men) + boardEntries(puzzle.board);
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
