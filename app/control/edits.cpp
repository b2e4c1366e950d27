#include "app/control/edits.h"

#include "solver/puzzles/registry.h"

#include <utility>

namespace caracole {
namespace {

void replaceAll(Board& board, std::string_view letters, char replacement) {
    for (const Square square : board.find(letters)) {
        board.set(square, replacement);
    }
}

Board& editableGrid(Puzzle& puzzle, Layer layer) {
    if (layer == Layer::Start) {
        return puzzle.board;
    }
    if (!puzzle.goal) {
        puzzle.goal = typeOf(puzzle).goal(puzzle);
    }
    return puzzle.goal.value();
}

/// Sets a square of one grid, and gives the other the same hole or lack of one.
void setSquare(Puzzle& puzzle, Board& grid, Square square, char content) {
    const bool changesShape = (content == letter::hole) != (grid.at(square) == letter::hole);
    if (changesShape && puzzle.goal) {
        const char bare = content == letter::hole ? letter::hole : letter::empty;
        puzzle.board.set(square, bare);
        puzzle.goal->set(square, bare);
    }
    grid.set(square, content);
}

} // namespace

std::optional<Message> paint(Puzzle& puzzle, Layer layer, std::span<const Square> squares,
                             char content) {
    const Description& type = typeOf(puzzle).description();
    Board& grid = editableGrid(puzzle, layer);
    if (const Brush* brush = type.brush(content); brush != nullptr && brush->isSingle) {
        if (squares.empty() || !grid.contains(squares.back())) {
            return std::nullopt;
        }
        squares = squares.last(1);
        replaceAll(grid, {&content, 1}, letter::empty);
    }

    const auto isLimited = [&](char letter) {
        return type.quota && type.quota->letters.find(letter) != std::string::npos;
    };
    int room = isLimited(content) ? type.quota->most - grid.count(type.quota->letters) : 0;
    for (const Square square : squares) {
        if (!grid.contains(square)) {
            continue;
        }
        if (isLimited(content) && !isLimited(grid.at(square)) && --room < 0) {
            return type.quota->refusal;
        }
        setSquare(puzzle, grid, square, content);
    }
    return std::nullopt;
}

void movePiece(Puzzle& puzzle, Layer layer, Square from, Square to) {
    if (from != to && puzzle.board.exists(to)) {
        Board& grid = editableGrid(puzzle, layer);
        grid.set(to, grid.at(from));
        grid.set(from, letter::empty);
    }
}

void changeType(Puzzle& puzzle, const std::string& type) {
    if (puzzle.type == type) {
        return;
    }
    clearPieces(puzzle);
    puzzle.type = type;
    const Description& after = typeOf(puzzle).description();
    for (const auto& [key, value] : std::exchange(puzzle.options, {})) {
        if (const Option* option = after.option(key)) {
            option->set(puzzle, value);
        }
    }
}

void dropRedundantGoal(Puzzle& puzzle) {
    std::optional<Board> painted = std::exchange(puzzle.goal, std::nullopt);
    if (painted != typeOf(puzzle).goal(puzzle)) {
        puzzle.goal = std::move(painted);
    }
}

void clearPieces(Puzzle& puzzle) {
    std::string pieces;
    for (const Brush& brush : typeOf(puzzle).description().brushes) {
        pieces += brush.letter;
    }
    replaceAll(puzzle.board, pieces, letter::empty);
    puzzle.goal.reset();
}

} // namespace caracole
