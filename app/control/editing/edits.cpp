#include "app/control/editing/edits.h"

#include "app/control/editing/cast.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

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
    if (content == letter::hole || content == letter::empty) {
        puzzle.marks.erase(square);
        puzzle.clues.erase(square);
    }
}

/// Under any man. A hole becomes a square.
void paintMark(Puzzle& puzzle, Square square, const Mark& mark) {
    if (mark.isSingle) {
        std::erase_if(puzzle.marks, [&](const auto& entry) { return entry.second == mark.symbol; });
    }
    if (!puzzle.board.exists(square)) {
        setSquare(puzzle, puzzle.board, square, letter::empty);
    }
    puzzle.marks[square] = mark.symbol;
}

/// Returns whether they could all move.
bool moveWithImages(Board& grid, const Men& men, const std::vector<Square>& from,
                    const std::vector<Square>& to) {
    const char first = grid.at(from.front());
    const auto holdsItsLike = [&](Square square) {
        return grid.at(square) == first || twinOf(grid.at(square), men, grid) == first ||
               grid.at(square) == twinOf(first, men, grid);
    };
    if (from.size() != to.size() || !std::ranges::all_of(from, holdsItsLike) ||
        !std::ranges::all_of(to, [&](Square square) { return grid.exists(square); })) {
        return false;
    }
    std::string lifted;
    for (const Square square : from) {
        lifted += grid.at(square);
        grid.set(square, letter::empty);
    }
    for (std::size_t index = 0; index < to.size(); ++index) {
        grid.set(to[index], lifted[index]);
    }
    return true;
}

bool keepsItsMen(const Puzzle& before, const Description& after) {
    const std::optional<Casting>& casting = typeOf(before).description().casting;
    return casting && after.casting &&
           (!before.men.isEmpty() || casting->isAlwaysChess || after.casting->isAlwaysChess);
}

/// Blockers and stars have no piece, so they stay only where the new type has the very same.
std::optional<char> symbolInNewType(Puzzle& puzzle, const Man& man) {
    const PuzzleType& type = typeOf(puzzle);
    if (!man.fights()) {
        const Man* same = type.description().men.find(man.symbol);
        return same != nullptr && *same == man ? std::optional(man.symbol) : std::nullopt;
    }
    const bool losesItsSide =
        man.side == Side::Neutral && !type.description().casting->takesNeutrals;
    return enlist(puzzle, {man.symbol, losesItsSide ? Side::White : man.side, man.piece()});
}

void carryMenOver(const Puzzle& before, Puzzle& after) {
    const Men men = menOf(before);
    after.men.isChess = !typeOf(after).description().casting->isAlwaysChess &&
                        (before.men.isChess || typeOf(before).description().casting->isAlwaysChess);
    for (const Man* man : men.on(before.board)) {
        if (const std::optional<char> symbol = symbolInNewType(after, *man)) {
            paint(after, Layer::Start, before.board.find(man->symbol), *symbol);
        }
    }
}

} // namespace

std::optional<Message> paint(Puzzle& puzzle, Layer layer, std::span<const Square> squares,
                             char content) {
    const Description& type = typeOf(puzzle).description();
    const Men men = menOf(puzzle);
    Board& grid = editableGrid(puzzle, layer);
    if (const Man* man = men.find(content); man != nullptr && man->isSingle) {
        if (squares.empty() || !grid.contains(squares.back())) {
            return std::nullopt;
        }
        squares = squares.last(1);
        replaceAll(grid, {&content, 1}, letter::empty);
    }

    Headcount headcount(type, men);
    for (const Man* man : men.on(grid)) {
        headcount.add(man->symbol, grid.count({&man->symbol, 1}));
    }
    for (const Square square : squares) {
        if (!grid.contains(square) || (content == squareBrush && grid.exists(square))) {
            continue;
        }
        headcount.add(grid.at(square), -1);
        if (const Quota* passed = headcount.add(content)) {
            return passed->refusal;
        }
        if (const Mark* mark = type.mark(content)) {
            paintMark(puzzle, square, *mark);
        } else {
            setSquare(puzzle, grid, square, content == squareBrush ? letter::empty : content);
        }
    }
    return std::nullopt;
}

std::optional<Message> paintMirrored(Puzzle& puzzle, Layer layer, std::span<const Square> squares,
                                     Symmetry symmetry, char content, char twin) {
    if (symmetry == Symmetry::None) {
        return paint(puzzle, layer, squares, content);
    }
    std::vector<bool> isTaken(puzzle.board.area());
    std::array<std::vector<Square>, 2> turns;
    for (const Square square : squares) {
        if (!puzzle.board.contains(square) || isTaken[puzzle.board.index(square)]) {
            continue;
        }
        for (int turn = 0; const Square image : imagesOf(square, puzzle.board, symmetry)) {
            isTaken[puzzle.board.index(image)] = true;
            turns[turn++ % 2].push_back(image);
        }
    }
    const std::optional<Message> refusal = paint(puzzle, layer, turns[0], content);
    const std::optional<Message> twinsRefusal = paint(puzzle, layer, turns[1], twin);
    return refusal ? refusal : twinsRefusal;
}

void invertHoles(Puzzle& puzzle, std::span<const Square> squares) {
    for (const Square square : squares) {
        setSquare(puzzle, puzzle.board, square,
                  puzzle.board.exists(square) ? letter::hole : letter::empty);
    }
}

void setClue(Puzzle& puzzle, Square square, std::optional<int> number) {
    if (!number) {
        puzzle.clues.erase(square);
        return;
    }
    if (!puzzle.board.exists(square)) {
        setSquare(puzzle, puzzle.board, square, letter::empty);
    }
    puzzle.clues[square] = *number;
}

int firstFreeClue(const Puzzle& puzzle) {
    std::set<int> taken;
    for (const auto& [square, number] : puzzle.clues) {
        taken.insert(number);
    }
    int number = menOf(puzzle).walkerOn(puzzle.board) ? 2 : 1;
    while (taken.contains(number)) {
        ++number;
    }
    return std::min(number, largestClue);
}

void numberAlong(Puzzle& puzzle, std::span<const Square> squares) {
    if (squares.empty()) {
        return;
    }
    const Men men = menOf(puzzle);
    std::vector<Square> route = {squares.front()};
    for (const Square square : squares) {
        if (const auto earlier = std::ranges::find(route, square); earlier != route.end()) {
            route.erase(earlier + 1, route.end());
        } else if (puzzle.board.exists(square) &&
                   men.firstMover().rays.stepTowards(route.back(), square)) {
            route.push_back(square);
        }
    }
    int number = men.walkerOn(puzzle.board) == route.front() ? 1 : firstFreeClue(puzzle);
    if (const auto clue = puzzle.clues.find(route.front()); clue != puzzle.clues.end()) {
        number = clue->second;
    }
    for (const Square square : route) {
        setClue(puzzle, square, std::min(number++, largestClue));
    }
}

void movePiece(Puzzle& puzzle, Layer layer, Square from, Square to, Symmetry symmetry) {
    if (from == to || !puzzle.board.exists(to)) {
        return;
    }
    if (Board& grid = editableGrid(puzzle, layer);
        grid.at(from) == letter::empty && puzzle.marks.contains(from)) {
        puzzle.marks[to] = puzzle.marks.extract(from).mapped();
    } else if (!moveWithImages(grid, menOf(puzzle), imagesOf(from, grid, symmetry),
                               imagesOf(to, grid, symmetry))) {
        grid.move(from, to);
    }
}

void changeType(Puzzle& puzzle, const std::string& type) {
    if (puzzle.type == type) {
        return;
    }
    const Puzzle before = puzzle;
    clearPieces(puzzle);
    puzzle.type = type;
    puzzle.men = {};
    const Description& after = typeOf(puzzle).description();
    for (const auto& [key, value] : std::exchange(puzzle.options, {})) {
        if (const Option* option = after.option(key)) {
            option->set(puzzle, value);
        }
    }
    if (keepsItsMen(before, after)) {
        carryMenOver(before, puzzle);
    }
}

void changeRule(Puzzle& puzzle, const Option& option, const std::string& value) {
    const bool wasPartial = traitsOf(puzzle).hasPartialGoal;
    option.set(puzzle, value);
    if (wasPartial == traitsOf(puzzle).hasPartialGoal) {
        return;
    }
    Board bare = puzzle.board;
    replaceAll(bare, menOf(puzzle).symbols(), letter::empty);
    if (!wasPartial && !puzzle.goal) {
        puzzle.goal = std::move(bare);
    } else if (wasPartial && puzzle.goal == bare) {
        puzzle.goal.reset();
    }
}

void dropRedundantGoal(Puzzle& puzzle) {
    std::optional<Board> painted = std::exchange(puzzle.goal, std::nullopt);
    if (painted != typeOf(puzzle).goal(puzzle)) {
        puzzle.goal = std::move(painted);
    }
}

void clearPieces(Puzzle& puzzle) {
    replaceAll(puzzle.board, menOf(puzzle).symbols(), letter::empty);
    puzzle.marks.clear();
    puzzle.clues.clear();
    puzzle.goal.reset();
}

} // namespace caracole
