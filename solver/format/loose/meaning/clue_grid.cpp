#include "solver/format/loose/meaning/clue_grid.h"

#include "solver/format/genre.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/reading.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <vector>

namespace caracole::loose {
namespace {

const Piece& wazir() {
    static const Piece piece = Piece::leaper(0, 1);
    return piece;
}

/// No way between two squares is shorter, whatever the holes.
int fewestMoves(const Piece& piece, Offset way) {
    const int longer = std::max(std::abs(way.rows), std::abs(way.columns));
    const int both = std::abs(way.rows) + std::abs(way.columns);
    if (piece != Piece()) {
        return piece == wazir() ? both : longer;
    }
    if (both == 1 || (longer == 2 && both == 4)) {
        return longer + 2;
    }
    return std::max((longer + 1) / 2, (both + 2) / 3);
}

bool canLink(const Piece& piece, std::span<const Step> steps) {
    const auto isTooHard = [&](const Step& from, const Step& to) {
        const Offset way = to.square - from.square;
        const int moves = to.number - from.number;
        return moves < fewestMoves(piece, way) ||
               (piece.changesColour() && (moves + way.rows + way.columns) % 2 != 0);
    };
    return std::ranges::adjacent_find(steps, isTooHard) == steps.end();
}

/// Of the knight, the wazir and the king, the likeliest first.
std::vector<Piece> plausiblePieces(std::span<const Step> steps) {
    // So many of a king's clues keep to the colours by chance once in two thousand times.
    constexpr std::size_t tooManyForChance = 12;
    const Piece king(Piece::Kind::King);
    std::vector<Piece> pieces = {Piece(), wazir(), king};
    std::erase_if(pieces, [&](const Piece& piece) { return !canLink(piece, steps); });
    if (pieces.size() > 1 && steps.size() >= tooManyForChance) {
        std::erase(pieces, king);
    }
    return pieces;
}

std::optional<Piece> pieceNamedIn(const std::string& title) {
    const std::string words = ascii::toLower(title);
    const auto has = [&](const char* word) { return words.find(word) != std::string::npos; };
    std::vector<Piece> named;
    if (has("hidato") || has("hidoku")) {
        named.emplace_back(Piece::Kind::King);
    }
    if (has("numbrix")) {
        named.push_back(wazir());
    }
    if (has("knight")) {
        named.emplace_back();
    }
    return named.size() == 1 ? std::optional(named.front()) : std::nullopt;
}

Piece choosePiece(std::span<const Step> steps, const Layout& layout, const Hints& hints,
                  Interpretation& how) {
    if (hints.piece) {
        return *hints.piece;
    }
    if (const auto named = pieceNamedIn(layout.title); named && canLink(*named, steps)) {
        return *named;
    }
    const std::vector<Piece> pieces = plausiblePieces(steps);
    const Place place = layout.placeOf(steps.front().square);
    if (pieces.empty()) {
        how.raise(Doubt::About::Piece, place,
                  phrase("Import", "These clues suit neither the knight, nor the king, nor the "
                                   "wazir. A number may be wrong."));
        return {};
    }
    const Message several = phrase("Import", "These clues could be for more than one piece.");
    // Whoever asks for the knight's tour by name means the knight, if it fits.
    if (pieces.size() > 1 && (hints.type.empty() || pieces.front() != Piece())) {
        how.raise(Doubt::About::Piece, place, several);
    } else if (pieces.size() > 1) {
        how.remarks.push_back(several);
    }
    return pieces.front();
}

/// Without spaces, "12" could be one clue or two, and "..." one square or three.
void refusePackedCells(const Layout& layout) {
    for (const Row& row : layout.start()) {
        if (const auto cell = std::ranges::adjacent_find(row.cells, touch);
            cell != row.cells.end()) {
            throw InputError(
                row.placeOf(*cell),
                phrase("Import", "This could be one square or several. In a grid of clues, write "
                                 "each square as a number or one dot, with spaces between."));
        }
    }
}

/// The squares of each sign that could mean an open square.
using Blanks = std::map<Cell, std::vector<Square>>;

Blanks blanksOf(const Layout& layout, const Board& board) {
    Blanks blanks;
    for (const Square square : board.find(letter::empty)) {
        const Cell cell = layout.at(square);
        if (labelNumber(cell) == 0) {
            blanks["0"].push_back(square);
        } else if (cell.empty() || isUnnumberedMark(cell) || cell == "-1") {
            blanks[cell].push_back(square);
        }
    }
    return blanks;
}

void makeHoles(Board& board, const std::vector<Square>& squares) {
    for (const Square square : squares) {
        board.set(square, letter::hole);
    }
}

Message nameOfSign(Cell sign) {
    return sign.empty() ? phrase("Import", "a blank cell")
                        : phrase("Import", "\"%1\"").arg(std::string(sign));
}

/// Of two signs for a square without a number, one often stands for a hole. The largest clue
/// tells which, since it counts the squares.
void findHoles(Board& board, int largest, const Layout& layout, Interpretation& how) {
    Blanks blanks = blanksOf(layout, board);
    if (blanks.size() > 1 && blanks.contains("-1")) {
        makeHoles(board, blanks.extract("-1").mapped());
    }
    if (blanks.size() < 2) {
        return;
    }
    if (const auto zeros = blanks.find("0"); zeros != blanks.end() && zeros->second.size() == 1) {
        throw InputError(layout.placeOf(zeros->second.front()),
                         phrase("Import", "0 could be the first step, or a square without a "
                                          "number. Clues count from 1."));
    }
    const int surplus = board.squareCount() - largest;
    const auto isSurplus = [&](const auto& sign) { return std::ssize(sign.second) == surplus; };
    if (std::ranges::count_if(blanks, isSurplus) == 1) {
        const auto holes = std::ranges::find_if(blanks, isSurplus);
        makeHoles(board, holes->second);
        how.remarks.push_back(phrase("Import", "Holes were read from %1, since the largest clue "
                                               "counts the other squares.")
                                  .arg(nameOfSign(holes->first)));
    } else if (surplus != 0) {
        throw InputError(layout.placeOf(blanks.rbegin()->second.front()),
                         phrase("Import", "Either %1 or %2 could be a hole. Write # for each hole, "
                                          "and one sign for all open squares.")
                             .arg(nameOfSign(blanks.begin()->first))
                             .arg(nameOfSign(blanks.rbegin()->first)));
    }
}

} // namespace

std::optional<Reading> readClueGrid(const Layout& layout, Board board, std::span<const Step> steps,
                                    std::optional<Square> first, const Hints& hints,
                                    Interpretation& how) {
    std::vector<Step> known(steps.begin(), steps.end());
    if (first) {
        known.insert(known.begin(), {1, *first});
    }
    const Step last = known.back();
    const auto twice = std::ranges::adjacent_find(known, {}, &Step::number);
    const bool isNearlyWhole = last.number <= std::ssize(known) + 1 ||
                               5 * std::ssize(known) > 4 * std::ptrdiff_t{board.squareCount()};
    if (isNearlyWhole && (twice != known.end() || last.number > board.squareCount() ||
                          (!hints.piece && plausiblePieces(known).empty()))) {
        return std::nullopt;
    }
    refusePackedCells(layout);
    if (twice != known.end()) {
        throw InputError(layout.placeOf(std::next(twice)->square),
                         phrase("Import", "Step %1 is on two squares.").arg(twice->number));
    }
    findHoles(board, last.number, layout, how);
    if (last.number > board.squareCount()) {
        throw InputError(layout.placeOf(last.square),
                         pluralPhrase("Import", "This number is too large for a board of %n "
                                                "square(s).")
                             .count(board.squareCount()));
    }

    how.source = Interpretation::Source::Clues;
    const Description& type = typeFor(Genre::Tour).description();
    Reading reading{{.type = type.id, .title = layout.title, .board = std::move(board)}};
    if (first) {
        reading.puzzle.board.set(*first, type.men.firstMover().symbol);
    }
    for (const Step& step : steps) {
        reading.puzzle.clues.emplace(step.square, step.number);
    }
    const Piece piece = choosePiece(known, layout, hints, how);
    if (type.option("piece")->set(reading.puzzle, piece.name())) {
        how.remarks.push_back(phrase("Import", "The piece that moves: %1.").arg(piece.label()));
    }
    findProblem(reading, [&](Square square) { return layout.placeOf(square); });
    return reading;
}

} // namespace caracole::loose
