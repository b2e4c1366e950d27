#include "solver/format/chess/pgn.h"
#include "solver/format/chess/pgn_scanner.h"
#include "solver/format/notation.h"
#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {
namespace {

std::string tagLine(std::string_view name, std::string_view value) {
    return std::string("[")
        .append(name)
        .append(" \"")
        .append(toPgnString(value.empty() ? "?" : value))
        .append("\"]\n");
}

std::string sanLetterOf(const Man& man) {
    const auto chessman = std::ranges::find(chessmen(), man.piece(), &Definition::piece);
    if (chessman == chessmen().end()) {
        return "R"; // a loop's rook, which takes single steps
    }
    return chessman->symbol == 'P' ? "" : std::string(1, chessman->symbol);
}

/// As little of the first square as tells the move from those of like pieces.
std::string sanOriginOf(Move move, const Game& game) {
    const Man& mover = game.manOn(move.from);
    std::vector<Move> rivals =
        game.men().walker() != nullptr ? std::vector<Move>() : game.legalMoves();
    std::erase_if(rivals, [&](Move other) {
        return other.to != move.to || other.from == move.from || &game.manOn(other.from) != &mover;
    });
    const auto noRivalShares = [&](int Square::*part) {
        return std::ranges::none_of(
            rivals, [&](Move other) { return other.from.*part == move.from.*part; });
    };
    if (rivals.empty() && !sanLetterOf(mover).empty()) {
        return {};
    }
    if (noRivalShares(&Square::column)) {
        return columnName(move.from.column);
    }
    return noRivalShares(&Square::row) ? std::to_string(game.board().rows() - move.from.row)
                                       : game.board().name(move.from);
}

std::string sanOf(Move move, const Game& game) {
    // From the 24th column on, "x" is a column as well as a capture.
    constexpr int widestShort = 23;
    const Board& board = game.board();
    if (board.columns() > widestShort) {
        return sanLetterOf(game.manOn(move.from)) + moveText(board, move);
    }
    const bool takes = board.at(move.to) != letter::empty;
    return sanLetterOf(game.manOn(move.from)) + sanOriginOf(move, game) + (takes ? "x" : "") +
           board.name(move.to);
}

/// A side that does not move when it is its turn passes.
std::string movetextOf(const Puzzle& puzzle, const Solution& solution) {
    constexpr std::size_t longestLine = 79;
    WordWrapper words(longestLine);
    int turn = 0;
    const auto takeTurn = [&](const std::string& move) {
        words.add(turn % 2 == 0 ? std::to_string((turn / 2) + 1) + ". " + move : move);
        ++turn;
    };
    const std::unique_ptr<Game> game = typeOf(puzzle).newGame(puzzle);
    game->replay({solution.first, {}});
    for (const Move move : solution.moves) {
        if ((game->manOn(move.from).side == Side::Black) != (turn % 2 == 1)) {
            takeTurn("--");
        }
        takeTurn(sanOf(move, *game));
        game->make(move);
    }
    words.add("*");
    return std::move(words).lines();
}

/// What a reader makes of the tags, if the solution is legal there.
std::optional<Puzzle> puzzleThatAllows(const std::string& tags, const Solution& solution) {
    try {
        Reading back = std::move(readPgn(tags, {}).front());
        if (!back.unfinished && !back.interpretation->doubt &&
            !typeOf(back.puzzle).newGame(back.puzzle)->replay(solution)) {
            return std::move(back.puzzle);
        }
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string tagsOf(const Puzzle& puzzle, std::string_view fen, std::string_view bookTitle) {
    return tagLine("Event", puzzle.title) + tagLine("Site", "") + tagLine("Date", "????.??.??") +
           tagLine("Round", "") + tagLine("White", "") + tagLine("Black", "") +
           tagLine("Result", "*") + tagLine("SetUp", "1") +
           tagLine("FEN", withoutSpaces(fen.substr(0, fen.find('\n')))) +
           (bookTitle.empty() ? "" : tagLine("StudyName", bookTitle)) +
           tagLine(pgnTypeTag, puzzle.type) +
           (puzzle.men.isEmpty() ? "" : tagLine(pgnMenTag, "chess"));
}

} // namespace

Conversion writePgn(const Puzzle& puzzle, std::string_view bookTitle) {
    Puzzle position = questionOf(puzzle);
    const Men men = menOf(puzzle);
    const bool choosesStart = !puzzle.solution.moves.empty() && puzzle.solution.first &&
                              men.walker() != nullptr && !men.walkerOn(puzzle.board) &&
                              puzzle.board.exists(*puzzle.solution.first);
    if (choosesStart) {
        position.board.set(*puzzle.solution.first, men.walker()->symbol);
    }
    Conversion game = convert({&position, 1}, TextFormat::Fen);
    if (game.refusal) {
        return game;
    }
    std::erase_if(game.losses, [](const Message& loss) {
        return loss.english() == phrase("Convert", "The type of puzzle is lost.").english();
    });
    if (choosesStart) {
        game.losses.push_back(phrase("Convert", "The route's first square became a fixed start."));
    }
    if (!puzzle.task.empty() || !puzzle.notes.empty() || !puzzle.comments.empty()) {
        game.losses.push_back(phrase("Convert", "The task and any notes are lost."));
    }
    const std::string tags = tagsOf(puzzle, game.text, bookTitle);
    const std::optional<Puzzle> back =
        puzzle.solution.moves.empty() ? std::nullopt : puzzleThatAllows(tags, puzzle.solution);
    if (!back && !puzzle.solution.isEmpty()) {
        game.losses.push_back(phrase("Convert", "The stored solution is lost."));
    }
    game.text = tags + '\n' + (back ? movetextOf(*back, puzzle.solution) : "*\n");
    return game;
}

} // namespace caracole
