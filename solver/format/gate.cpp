#include "solver/format/gate.h"

#include "solver/format/cells/cutters.h"
#include "solver/format/cells/words.h"
#include "solver/format/layout/headings.h"
#include "solver/format/layout/margins.h"
#include "solver/format/layout/rectangle.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <map>
#include <set>

namespace caracole::loose {
namespace {

/// What the proposed grids are made of.
struct Body {
    Body(const Layout& layout, Ruling ruling)
        : width(layout.start.front().width()), isBoxed(ruling == Ruling::Boxes) {
        for (const Rows* grid : layout.grids()) {
            for (const Row& row : *grid) {
                usedRows.emplace(row.line.text.data(), &row);
                symbols.insert(row.cells.begin(), row.cells.end());
                isPacked = isPacked || (width > 1 && touch(row.cells[0], row.cells[1]));
            }
        }
    }

    /// Capitals that are neither chessmen, colours nor holes.
    bool isLettered() const {
        return std::ranges::any_of(symbols, [](Cell symbol) {
            return symbol.size() == 1 && ascii::isUpper(symbol[0]) &&
                   !isAmong(symbol, "W B K Q R N P S O X");
        });
    }

    int width;
    bool isBoxed;
    bool isPacked = false;
    /// By where their lines begin. Two grids side by side share their lines.
    std::multimap<const char*, const Row*> usedRows;
    std::set<Cell> symbols;
};

/// The squares that a row would have in this body, where letters can spell a word by chance.
std::vector<Cell> squaresOf(const Row& row, const Body& body) {
    std::vector<Cell> squares;
    for (Cell rest : row.cells) {
        if (!body.isPacked || rest.empty()) {
            squares.push_back(rest);
        }
        while (body.isPacked && !rest.empty()) {
            squares.push_back(takeCharacter(rest));
        }
    }
    return squares;
}

/// Whether a line that has words in it is, apart from those, most of a row or two.
bool hasManySquares(const Row& row, const Body& body) {
    constexpr int fewest = 4;
    const bool isLettered = body.isLettered();
    const auto isSquare = [&](Cell cell) {
        return body.symbols.contains(cell) ||
               (isLettered && cell.size() == 1 && ascii::isUpper(cell[0]));
    };
    int count = 0;
    for (const Cell word : row.cells) {
        const std::vector<Cell> squares = squaresOf({row.line, {word}}, body);
        const bool isFiller = word.empty() && !body.isBoxed;
        count += !isFiller && std::ranges::all_of(squares, isSquare)
                     ? static_cast<int>(squares.size())
                     : 0;
    }
    const bool isBridge = row.width() >= std::max(fewest + 1, body.width - 2) &&
                          std::ranges::any_of(row.cells, isArrow);
    return hasWording(row) && std::ranges::count(row.cells, "=") == 0 &&
           count >= (isBridge ? 1 : std::max(fewest, body.width - 2));
}

bool couldBeRow(const Row& row, const Body& body) {
    const std::vector<Cell> squares = squaresOf(row, body);
    const auto countOf = [&](auto test) { return std::ranges::count_if(squares, test); };
    const auto known =
        countOf([&](Cell cell) { return !cell.empty() && body.symbols.contains(cell); });
    const int words = wordsOf(row.line).width();
    const bool isPair = std::ssize(squares) == 2 * body.width && words == 2;
    const bool isInSheet =
        body.symbols.contains("") && countOf([](Cell cell) { return cell.empty(); }) > 2;
    if (isInSheet && std::abs(row.width() - body.width) == 1 && hasWording(row) &&
        !isWording(row.cells.front())) {
        return true; // the row between two grids, with a cell too few or too many
    }
    if (isCaption(row.line) || isBlank(row) || (body.isPacked && words > 1 && !isPair)) {
        return false;
    }
    if (std::ssize(squares) != body.width && !isPair) {
        return std::abs(std::ssize(squares) - body.width) == 1 && known == std::ssize(squares);
    }
    const auto capitals =
        countOf([](Cell cell) { return cell.size() == 1 && ascii::isUpper(cell[0]); });
    const bool isLabels = isSequence(squares) && known < std::ssize(squares);
    return !isLabels && (2 * known >= std::ssize(squares) ||
                         countOf([](Cell cell) { return cell == "*"; }) > 0 ||
                         (body.isLettered() && capitals + known >= std::ssize(squares)));
}

/// A line such as "Last square: h8" or "R = rook" says more than the grid can.
bool statesRule(const Line& line, const Hints& hints) {
    const std::size_t sign = line.text.find_first_of(":=");
    if (sign == std::string_view::npos) {
        return false;
    }
    Line value = line;
    value.text = withoutSpaces(line.text.substr(sign + 1));
    const bool isToldThePieces =
        hints.piece || hints.chessmen == Chessmen::Everywhere || !hints.legend.empty();
    const bool namesMover =
        ascii::toLower(line.text).starts_with("the piece") && !isWordAmong(value.text, "knight");
    const auto isOtherPiece = [](Cell word) {
        return isWordAmong(word, "rook bishop queen wazir ferz camel zebra giraffe star");
    };
    return (value.text.size() <= 3 && parseSquare(value.text, 1)) ||
           (!isToldThePieces &&
            (namesMover || std::ranges::any_of(wordsOf(value).cells, isOtherPiece)));
}

/// Two rows of lettered pieces that spell words are spelt with the same letters.
bool hasAnagram(const Row& row, const Sheet& sheet, const Body& body) {
    const std::string_view text = row.line.text;
    constexpr int alphabet = 26;
    return body.isPacked && body.width <= alphabet && std::ssize(text) == body.width &&
           std::ranges::all_of(text, ascii::isUpper) &&
           std::ranges::any_of(sheet.rows, [&](const Row& other) {
               return &other != &row && std::ranges::is_permutation(other.line.text, text);
           });
}

/// Lines, arrows, coordinates and captions explain themselves.
bool deservesRemark(const Row& row, const Body& body) {
    const bool saysSomething =
        hasProse(row.line.text) || std::ranges::any_of(row.line.text, ascii::isDigit);
    return !isCaption(row.line) && !isSequence(filledCells(row)) &&
           (saysSomething || (row.width() == body.width && !hasWording(row)));
}

/// Words beside a row may hold any sign, but an empty square next to it is one of its own.
void accountForRest(const Row& row, const Body& body, Interpretation& how) {
    const auto [first, end] = body.usedRows.equal_range(row.line.text.data());
    for (auto used = first; used != end && hasWording(row); ++used) {
        for (const auto& [edge, way] :
             {std::pair(used->second->cells.front(), -1), {used->second->cells.back(), 1}}) {
            const auto at =
                std::ranges::find(row.cells, edge.data(), &Cell::data) - row.cells.begin();
            const Cell beside = at < row.width() && at + way >= 0 && at + way < row.width()
                                    ? row.cells[at + way]
                                    : Cell();
            if (isEmptyMark(beside) && body.symbols.contains(beside)) {
                how.raise(Doubt::About::Text, row.placeOf(beside),
                          phrase("Import", "This row seems to have a square too many, which was "
                                           "left out. Delete it, or give every row one more."));
            }
        }
    }
}

/// Nobody draws a board with a whole column missing.
void accountForColumns(const Rows& grid, Interpretation& how) {
    for (int column = 0; column < grid.front().width(); ++column) {
        if (std::ranges::all_of(grid,
                                [&](const Row& row) { return isMissing(row.cells[column]); })) {
            how.raise(Doubt::About::Text, grid.front().line.start(),
                      phrase("Import", "Column %1 has no square at all. Line the rows up, and "
                                       "write an arrow between two grids.")
                          .arg(column + 1));
        }
    }
}

void accountForRows(const Sheet& sheet, const Body& body, int titleLine, const Hints& hints,
                    Interpretation& how) {
    constexpr int mostNamed = 3;
    int skipped = 0;
    for (const Row& row : sheet.rows) {
        if (body.usedRows.contains(row.line.text.data())) {
            accountForRest(row, body, how);
            continue;
        }
        if (couldBeRow(row, body) || hasAnagram(row, sheet, body) ||
            (!isCaption(row.line) && hasManySquares(row, body))) {
            how.raise(Doubt::About::Text, row.line.start(),
                      phrase("Import",
                             "Line %1, \"%2\", could be a row of the board. Delete it if it "
                             "is none, or else put spaces between all the squares.")
                          .arg(row.line.number)
                          .arg(excerpt(row.line.text)));
        } else if (row.line.number != titleLine && statesRule(row.line, hints)) {
            how.raise(Doubt::About::Text, row.line.start(),
                      phrase("Import", "Line %1, \"%2\", says something that a bare grid cannot. "
                                       "Delete it, and set that rule or piece after reading.")
                          .arg(row.line.number)
                          .arg(excerpt(row.line.text)));
        } else if (row.line.number == titleLine) {
            how.remarks.push_back(
                phrase("Import", "Line %1 was taken as the title.").arg(row.line.number));
        } else if (deservesRemark(row, body) && ++skipped <= mostNamed + 1) {
            how.remarks.push_back(skipped <= mostNamed
                                      ? skippedLine(row.line)
                                      : phrase("Import", "More lines were skipped."));
        }
    }
}

/// Returns whether there are any.
bool accountForFileLabels(const Sheet& sheet, const Body& body, Interpretation& how) {
    bool hasLabels = false;
    for (const Row& row : sheet.rows) {
        const std::vector<Cell> labels =
            body.usedRows.contains(row.line.text.data()) ? std::vector<Cell>() : filledCells(row);
        if (!isSequence(labels)) {
            continue;
        }
        hasLabels = true;
        if (const auto count = std::ssize(labels); count != body.width && count != 2 * body.width) {
            how.raise(Doubt::About::Text, row.line.start(),
                      phrase("Import", "Line %1 names %2 columns, but the board was read with %3. "
                                       "Give each row one cell for each name.")
                          .arg(row.line.number)
                          .arg(count)
                          .arg(body.width));
        }
    }
    return hasLabels;
}

/// Programs end each line with a separator as often as a board's last column is empty.
void accountForBlanks(const Layout& layout, const Hints& hints, Interpretation& how) {
    constexpr int chessboard = 8;
    const Rows& grid = layout.goal.empty() ? layout.start : layout.goal;
    const auto endsBlank = [](const Row& row) { return row.cells.back().empty(); };
    const bool isChessboard = std::ssize(grid) == chessboard && grid.front().width() == chessboard;
    if (std::ranges::all_of(grid, endsBlank) && std::ranges::all_of(layout.start, endsBlank) &&
        !isChessboard && !explainsBlanks(hints)) {
        how.raise(Doubt::About::Legend, grid.front().line.end(),
                  phrase("Import", "Every row ends with a blank cell, which could be a square or a "
                                   "separator too many. If it is no square, delete it."));
    } else if (hasBlankEdge(layout.start)) {
        how.remarks.push_back(
            phrase("Import",
                   "A row or column at the edge is all blank, and was read as part of the board."));
    }
}

/// Whether one half of the board is the goal of the other half, as if the space between two grids
/// had been lost, or read as a row or column.
bool looksLikeTwoGrids(const Puzzle& puzzle) {
    constexpr int smallestSide = 3;
    for (const Board& board : {puzzle.board, puzzle.board.rotatedClockwise()}) {
        const int half = board.rows() / 2;
        if (std::min(half, board.columns()) < smallestSide) {
            continue;
        }
        const std::string_view middle = board.row(half);
        if (board.rows() % 2 != 0 &&
            middle.find_first_not_of(middle[0]) != std::string_view::npos) {
            continue;
        }
        const std::optional<Board> goal =
            typeOf(puzzle).goal({.type = puzzle.type, .board = board, .men = puzzle.men});
        const int halfArea = half * board.columns();
        const std::string_view upper = board.letters().substr(0, halfArea);
        const auto has = [&](Side side) {
            return upper.find_first_of(menOf(puzzle).symbols(side)) != std::string_view::npos;
        };
        if (goal && goal->letters().ends_with(upper) && has(Side::White) && has(Side::Black)) {
            return true;
        }
    }
    return false;
}

std::optional<Message> whyPointless(const Puzzle& puzzle) {
    const PuzzleType& type = typeOf(puzzle);
    if (type.goal(puzzle) && !puzzle.board.findFirst(letter::empty)) {
        return phrase("Import",
                      "As it was read, the board has no empty square, so nothing can move.");
    }
    if (!type.traits(puzzle).countsSquares() && type.newGame(puzzle)->isSolved()) {
        return phrase("Import", "As it was read, the puzzle leaves nothing to do.");
    }
    return std::nullopt;
}

} // namespace

void accountForText(const Sheet& sheet, const Layout& layout, const Hints& hints,
                    Interpretation& how) {
    const Body body(layout, sheet.ruling);
    accountForRows(sheet, body, layout.titleLine, hints, how);
    accountForColumns(layout.start, how);
    if (!accountForFileLabels(sheet, body, how) && sheet.isSpreadsheet()) {
        accountForBlanks(layout, hints, how);
    }
}

void weighPuzzle(const Reading& reading, const Hints& hints, Interpretation& how) {
    const Puzzle& puzzle = reading.puzzle;
    if (!how.hasGoalGrid && how.source == Interpretation::Source::LooseGrid &&
        looksLikeTwoGrids(puzzle)) {
        const Message both = phrase("Import", "This could be one board, or a start and its goal. "
                                              "For two grids, write an arrow between them.");
        if (hints.type.empty()) {
            how.raise(Doubt::About::Type, how.place, both);
        } else {
            how.remarks.push_back(both);
        }
    }
    if (auto why = reading.unfinished ? std::nullopt : whyPointless(puzzle)) {
        how.raise(Doubt::About::Legend, how.place, std::move(*why));
    }
}

} // namespace caracole::loose
