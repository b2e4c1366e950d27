#include "solver/format/moves/short_moves.h"

#include "solver/format/file/entries.h"
#include "solver/format/genre.h"
#include "solver/format/reading.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <functional>

namespace caracole {
namespace {

struct ShortMove {
    Line word;
    Piece piece;
    /// What is given of its first square: the column, the row, both or neither.
    std::string_view origin;
    Square to;
    std::optional<Side> side{};

    bool isWhole() const { return origin.size() > 1 && ascii::isLower(origin[0]); }
};

/// Removes the letter or glyph that begins a move. A pawn has none.
std::optional<Piece> takePiece(std::string_view& word) {
    constexpr std::string_view glyphs = "♔♕♖♗♘♙♚♛♜♝♞♟";
    const std::string_view first = firstCharacter(word);
    for (std::size_t index = 0; index < chessmen().size(); ++index) {
        const Definition& man = chessmen()[index];
        const std::size_t bytes = glyphs.size() / chessmen().size();
        if ((man.side == Side::White && word.starts_with(man.symbol)) ||
            first == glyphs.substr(index * bytes, bytes)) {
            word.remove_prefix(first.size());
            return man.piece;
        }
    }
    return std::nullopt;
}

std::optional<ShortMove> parseShortMove(const Line& word, int rows) {
    std::string_view rest = word.text;
    const std::optional<Piece> piece = takePiece(rest);
    const std::size_t column = rest.find_last_not_of("0123456789");
    if (column == std::string_view::npos || !ascii::isLower(rest[column])) {
        return std::nullopt;
    }
    const std::optional<Square> to = parseSquare(rest.substr(column), rows);
    std::string_view origin = rest.substr(0, column);
    const bool takes = origin.ends_with('x');
    origin.remove_suffix(takes || origin.ends_with('-') ? 1 : 0);
    const std::string_view row =
        origin.substr(!origin.empty() && ascii::isLower(origin[0]) ? 1 : 0);
    if (!to || !(row.empty() || ascii::parseCount(row)) || (!piece && (!takes || origin.empty()))) {
        return std::nullopt;
    }
    return ShortMove{word, piece.value_or(Piece(Piece::Kind::Pawn)), origin, *to};
}

/// Empty unless every word is such a move or its number.
std::vector<ShortMove> parseShortMoves(LineReader lines, int rows) {
    std::vector<ShortMove> moves;
    while (const std::optional<Line> line = lines.next()) {
        for (std::string_view rest = isComment(*line) ? "" : line->text; !rest.empty();) {
            Line word = *line;
            word.text = takeWord(rest);
            word.text.remove_prefix(
                std::min(word.text.find_first_not_of("0123456789.)"), word.text.size()));
            word.text = word.text.substr(0, word.text.find_last_not_of("+#!?,;.*") + 1);
            if (const std::optional<ShortMove> move = parseShortMove(word, rows)) {
                moves.push_back(*move);
            } else if (!word.text.empty()) {
                return {};
            }
        }
    }
    return moves;
}

/// If no such man may make the move, one that may not is chosen, so that the rules can say why.
Move resolve(const ShortMove& written, const Game& game, const std::vector<Square>& movers) {
    std::vector<Move> named;
    for (const Square from : movers) {
        const std::string name = game.board().name(from);
        if (game.manOn(from).piece() == written.piece &&
            (written.origin.empty() || written.origin == name ||
             written.origin == columnName(from.column) ||
             written.origin == name.substr(columnName(from.column).size()))) {
            named.push_back({from, written.to});
        }
    }
    if (named.empty()) {
        throw InputError(
            written.word.start(),
            phrase("Import", "There is no piece to play \"%1\".").arg(excerpt(written.word.text)));
    }
    const auto missing = std::ranges::stable_partition(named, [&](Move move) {
        return game.manOn(move.from).rays.stepTowards(move.from, move.to).has_value();
    });
    std::vector<Move> legal =
        named.size() - missing.size() > 1 ? game.legalMoves() : std::vector<Move>();
    std::erase_if(legal, [&](Move move) { return std::ranges::count(named, move) == 0; });
    const auto isInTurn = [&](Move move) { return game.manOn(move.from).side == written.side; };
    if (std::ranges::any_of(legal, isInTurn)) {
        std::erase_if(legal, std::not_fn(isInTurn));
    }
    if (legal.size() > 1) {
        throw InputError(written.word.start(),
                         phrase("Import", "\"%1\" could start on %2 or on %3. Write both squares.")
                             .arg(excerpt(written.word.text))
                             .arg(game.board().name(legal[0].from))
                             .arg(game.board().name(legal[1].from)));
    }
    return legal.empty() ? named.front() : legal.front();
}

bool needsPieces(const std::vector<ShortMove>& written, const Puzzle& puzzle, bool isGame) {
    // Where bare squares tell all, "Nbd2" would still be taken for one in column "bd".
    const bool hasChessmen = !puzzle.men.isEmpty() || genreOf(puzzle.type) == Genre::Clearing;
    const bool squaresSuffice = traitsOf(puzzle).hasOneWalker || !(hasChessmen || isGame);
    return std::ranges::any_of(written, [&](const ShortMove& move) {
        return !move.isWhole() && !(squaresSuffice && move.origin.empty());
    });
}

} // namespace

bool readShortMoves(LineReader lines, const std::vector<Side>& sides, Reading& reading) {
    // Beyond this, a letter before a square may be part of its column's name.
    constexpr int alphabet = 26;
    Puzzle& puzzle = reading.puzzle;
    if (reading.unfinished || puzzle.board.columns() > alphabet) {
        return false;
    }
    std::vector<ShortMove> written = parseShortMoves(lines, puzzle.board.rows());
    if (!needsPieces(written, puzzle, !sides.empty())) {
        return false;
    }
    for (std::size_t index = 0; index < sides.size() && sides.size() == written.size(); ++index) {
        written[index].side = sides[index];
    }
    const std::unique_ptr<Game> game = typeOf(puzzle).newGame(puzzle);
    std::vector<Square> movers = puzzle.board.find(game->men().symbols(Role::Mover));
    Solution solution{game->men().walkerOn(puzzle.board), {}};
    for (const ShortMove& next : written) {
        const Move move = solution.moves.emplace_back(resolve(next, *game, movers));
        if (game->play(move)) {
            break;
        }
        std::erase(movers, move.to);
        std::ranges::replace(movers, move.from, move.to);
    }
    puzzle.solution = std::move(solution);
    findIllegalMove(reading, [&](int step) { return written[std::max(step, 1) - 1].word.start(); });
    return true;
}

} // namespace caracole
