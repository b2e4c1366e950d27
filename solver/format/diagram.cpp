#include "solver/format/diagram.h"

#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {
namespace {

std::string rightAligned(const std::string& cell, std::size_t width) {
    return std::string(width - std::min(width, cell.size()), ' ') + cell;
}

/// Calls `cellAt` for each column.
template <typename CellAt> std::string spacedRow(int columns, std::size_t width, CellAt cellAt) {
    std::string text;
    for (int column = 0; column < columns; ++column) {
        text += rightAligned(cellAt(column), width + (column > 0 ? 1 : 0));
    }
    return text + '\n';
}

std::string gridWithCoordinates(const Board& board, const Clues& clues) {
    std::size_t width = columnName(board.columns() - 1).size();
    for (const auto& [square, number] : clues) {
        width = std::max(width, std::to_string(number).size());
    }
    const std::size_t margin = std::to_string(board.rows()).size();
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        text += rightAligned(std::to_string(board.rows() - row), margin) + "  ";
        text += spacedRow(board.columns(), width, [&](int column) {
            const auto clue = clues.find({row, column});
            return clue != clues.end() ? std::to_string(clue->second)
                                       : std::string(1, board.at({row, column}));
        });
    }
    return text + std::string(margin + 2, ' ') + spacedRow(board.columns(), width, columnName);
}

/// The usual men are named by their part, which does not say how they move.
Message nameInLegend(const Man& man, const Puzzle& puzzle) {
    const bool saysItsPiece = man.role != Role::Mover || puzzle.men.redefines(man.symbol) ||
                              typeOf(puzzle).description().option("piece") == nullptr;
    return saysItsPiece ? man.name : phrase("Diagram", "%1 (%2)").arg(man.name).arg(man.pieceName);
}

std::string legendLines(const Puzzle& puzzle, const Wording& wording) {
    std::string entries;
    const auto add = [&](char symbol, const Message& name) {
        entries += (entries.empty() ? "" : ", ") + std::string(1, symbol) + " = " + wording(name);
    };
    const Men men = menOf(puzzle);
    for (const Man* man : men.on(puzzle.board)) {
        add(man->symbol, nameInLegend(*man, puzzle));
    }
    if (puzzle.board.findFirst(letter::hole)) {
        add(letter::hole, phrase("Diagram", "Hole"));
    }
    if (puzzle.board.findFirst(letter::empty)) {
        add(letter::empty, phrase("Diagram", "Empty square"));
    }
    std::string text = wording(phrase("Diagram", "Legend: %1").arg(entries)) + '\n';
    if (typeOf(puzzle).description().option("piece") != nullptr && men.on(puzzle.board).empty()) {
        text +=
            wording(phrase("Import", "The piece that moves: %1.").arg(men.firstMover().pieceName)) +
            '\n';
    }
    if (!puzzle.clues.empty()) {
        text += wording(phrase("Diagram", "A number is that square's place on the route.")) + '\n';
    }
    for (const auto& [square, symbol] : puzzle.marks) {
        text += wording(phrase("Diagram", "%1: %2")
                            .arg(typeOf(puzzle).description().mark(symbol)->name)
                            .arg(puzzle.board.name(square))) +
                '\n';
    }
    return text;
}

} // namespace

std::string writeDiagram(const Puzzle& puzzle, const Wording& wording) {
    std::string text = gridWithCoordinates(puzzle.board, puzzle.clues);
    if (puzzle.goal) {
        text = wording(phrase("Diagram", "Start")) + '\n' + text + '\n' +
               wording(phrase("Diagram", "Goal")) + '\n' + gridWithCoordinates(*puzzle.goal, {});
    }
    return text + '\n' + legendLines(puzzle, wording);
}

std::string writeStepGrid(const Board& board, const Solution& route) {
    std::vector<int> numbers(board.area());
    int last = 0;
    for (const Square square : route.route()) {
        if (board.exists(square) && numbers[board.index(square)] == 0) {
            numbers[board.index(square)] = ++last;
        }
    }
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        text += spacedRow(board.columns(), std::to_string(last).size(), [&](int column) {
            const int number = numbers[board.index({row, column})];
            return number > 0
                       ? std::to_string(number)
                       : std::string(1, board.exists({row, column}) ? letter::empty : letter::hole);
        });
    }
    return text;
}

} // namespace caracole
