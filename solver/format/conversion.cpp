#include "solver/format/conversion.h"

#include "solver/format/chess/fen.h"
#include "solver/format/chess/pgn.h"
#include "solver/format/genre.h"
#include "solver/format/notation.h"
#include "solver/format/puzzle_file.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

void lose(Conversion& conversion, Message loss) {
    if (std::ranges::count(conversion.losses, loss.english(), &Message::english) == 0) {
        conversion.losses.push_back(std::move(loss));
    }
}

/// Names all that a format with only a board, and perhaps one rule, leaves out.
void loseTheRest(const Puzzle& puzzle, std::string_view keptRule, Conversion& conversion) {
    const PuzzleType& type = typeOf(puzzle);
    for (const Option& option : type.description().options) {
        if (option.key != keptRule && option.valueIn(puzzle) != option.defaultValue()) {
            lose(conversion, phrase("Convert", "The rule \"%1\" is lost.").arg(option.label));
        }
    }
    if (puzzle.goal &&
        puzzle.goal != type.goal({.type = puzzle.type, .board = puzzle.board, .men = puzzle.men})) {
        lose(conversion, phrase("Convert", "The painted goal is lost."));
    }
    for (const auto& [square, symbol] : puzzle.marks) {
        lose(conversion, phrase("Convert", "The rule \"%1\" is lost.")
                             .arg(type.description().mark(symbol)->name));
    }
    if (!puzzle.clues.empty()) {
        lose(conversion, phrase("Convert", "The clues are lost."));
    }
    if (!puzzle.title.empty() || !puzzle.task.empty() || !puzzle.notes.empty() ||
        !puzzle.comments.empty()) {
        lose(conversion, phrase("Convert", "The title and any notes are lost."));
    }
    if (!puzzle.solution.isEmpty()) {
        lose(conversion, phrase("Convert", "The stored solution is lost."));
    }
}

/// A puzzle's own men are written by the part that they play.
char judgeLetterOf(const Man& man) {
    if (man.role == Role::Obstacle) {
        return man.isSingle ? 'K' : 'p';
    }
    return man.role == Role::Mover ? 'k' : 'P';
}

void loseOwnMen(const Puzzle& puzzle, Conversion& conversion) {
    const Men men = menOf(puzzle);
    for (const Man* man : men.on(puzzle.board)) {
        const Man& written = typeOf(puzzle).description().men[judgeLetterOf(*man)];
        // The usual piece's moves are lost as a rule.
        if (written.rays != man->rays && !man->isSingle) {
            lose(conversion, phrase("Convert", "\"%1\" became \"%2\".")
                                 .arg(man->name)
                                 .arg(written.fights() ? written.pieceName : written.name));
        }
    }
}

void addJudgeCase(const Puzzle& puzzle, Conversion& conversion) {
    constexpr int side = 8;
    constexpr int standInLimit = 100;
    const Board& board = puzzle.board;
    if (genreOf(puzzle.type) != Genre::Hunt) {
        conversion.refusal = phrase("Convert", "Judge input holds only capture puzzles.");
    } else if (board.rows() > side || board.columns() > side) {
        conversion.refusal = phrase("Convert", "Judge input holds no board larger than 8 by 8.");
    } else if (const auto problems = typeOf(puzzle).problems(puzzle); !problems.empty()) {
        conversion.refusal = problems.front();
    } else if (!traitsOf(puzzle).hasOneWalker) {
        conversion.refusal = phrase("Convert", "Judge input holds only one piece that moves.");
    }
    if (conversion.refusal) {
        return;
    }
    const std::optional<int> limit = typeOf(puzzle).description().option("limit")->numberIn(puzzle);
    if (!limit) {
        lose(conversion, phrase("Convert", "Judge input needs a move limit, so %1 was written.")
                             .arg(standInLimit));
    }
    conversion.text += std::to_string(limit.value_or(standInLimit)) + '\n';
    const Men men = menOf(puzzle);
    for (int row = board.rows() - side; row < board.rows(); ++row) {
        for (Square square{row, 0}; square.column < side; ++square.column) {
            const char cell = board.exists(square) ? board.at(square) : letter::hole;
            const Man* man = men.find(cell);
            conversion.text += man != nullptr         ? judgeLetterOf(*man)
                               : cell == letter::hole ? 'p'
                                                      : cell;
        }
        conversion.text += '\n';
    }
    if (board.area() < side * side) {
        lose(conversion, phrase("Convert", "The board was filled up to 8 by 8 with blockers."));
    }
    if (board.findFirst(letter::hole)) {
        lose(conversion, phrase("Convert", "Holes became blockers."));
    }
    loseOwnMen(puzzle, conversion);
    loseTheRest(puzzle, "limit", conversion);
}

/// A king would read back as a blocker, and FEN has no other leaper.
char fenLetterOf(Artwork artwork) {
    switch (artwork) {
    case Artwork::Rook:
        return 'R';
    case Artwork::Bishop:
        return 'B';
    case Artwork::Queen:
        return 'Q';
    default:
        return 'N';
    }
}

/// Each of the board's `letters` is written as its counterpart among `men`.
std::string fenLine(const Board& board, std::string_view letters, std::string_view men) {
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        text += row > 0 ? "/" : "";
        for (std::string_view rest = board.row(row); !rest.empty();) {
            const std::size_t gap = std::min(rest.find_first_not_of(letter::empty), rest.size());
            text += gap > 0 ? std::to_string(gap) : std::string(1, men[letters.find(rest[0])]);
            rest.remove_prefix(std::max<std::size_t>(gap, 1));
        }
    }
    return text.append(" w - - 0 1\n");
}

bool readsAsType(const std::string& fen, const std::string& type) {
    try {
        const std::vector<Reading> readings = readFen(fen, {.chessmen = Chessmen::Everywhere});
        return readings.front().puzzle.type == type && !readings.front().interpretation->doubt;
    } catch (const InputError&) {
        return false; // too many men for the type that it is taken for
    }
}

void addFenOfChessmen(const Puzzle& puzzle, Conversion& conversion) {
    const Men men = menOf(puzzle);
    std::string letters(1, letter::hole);
    std::string written = "*";
    for (const Man* man : men.on(puzzle.board)) {
        const auto chessman = std::ranges::find_if(chessmen(), [&](const Definition& other) {
            return man->side == other.side && man->fights() && man->piece() == other.piece;
        });
        if (chessman == chessmen().end()) {
            conversion.refusal = phrase("Convert", "FEN has no letter for \"%1\".").arg(man->name);
            return;
        }
        if (written.find(chessman->symbol) != std::string::npos) {
            lose(conversion,
                 phrase("Convert", "The two letters for \"%1\" became one.").arg(man->name));
        }
        letters += man->symbol;
        written += chessman->symbol;
    }
    const std::string line = fenLine(puzzle.board, letters, written);
    conversion.text += line;
    if (!readsAsType(line, puzzle.type)) {
        lose(conversion, phrase("Convert", "The type of puzzle is lost."));
    }
    loseTheRest(puzzle, "piece", conversion);
}

void addFen(const Puzzle& puzzle, Conversion& conversion) {
    const Board& board = puzzle.board;
    if (board.count(menOf(puzzle).symbolsWhere(&Man::isStar)) > 0) {
        conversion.refusal = phrase("Convert", "FEN cannot show stars.");
        return;
    }
    if (!puzzle.men.isEmpty() || genreOf(puzzle.type) == Genre::Clearing) {
        addFenOfChessmen(puzzle, conversion);
        return;
    }
    const bool isCapture = genreOf(puzzle.type) == Genre::Hunt;
    if (board.findFirst(letter::hole) && !isCapture) {
        conversion.refusal = phrase("Convert", "FEN cannot show holes.");
        return;
    }
    if (!isCapture && board.count(".kWB") < board.area()) {
        conversion.refusal = phrase("Convert", "FEN cannot show lettered pieces.");
        return;
    }
    const char mover = fenLetterOf(menOf(puzzle).firstMover().artwork);
    const std::string men = {mover, mover, ascii::toLower(mover), 'p', 'K', 'r', 'r'};
    conversion.text += fenLine(board, "kWBPKp#", men);
    if (board.findFirst(letter::hole)) {
        lose(conversion, phrase("Convert", "Holes became blockers."));
    }
    const bool showsType = isCapture ? board.count("k") == 1 && board.count("P") > 0
                                     : board.count("W") > 0 && board.count("B") > 0;
    if (!showsType) {
        lose(conversion, phrase("Convert", "The type of puzzle is lost."));
    }
    const bool showsPiece = mover != 'N' && menOf(puzzle).firstMover().piece().parts().size() == 1;
    loseTheRest(puzzle, showsPiece ? "piece" : "", conversion);
}

void addPgn(const Puzzle& puzzle, std::string_view bookTitle, Conversion& conversion) {
    Conversion game = writePgn(puzzle, bookTitle);
    conversion.text.append(conversion.text.empty() ? "" : "\n").append(game.text);
    conversion.refusal = std::move(game.refusal);
    for (Message& loss : game.losses) {
        lose(conversion, std::move(loss));
    }
}

void addMoves(const Puzzle& puzzle, Conversion& conversion) {
    conversion.text = writeSolution(puzzle.board, puzzle.solution, traitsOf(puzzle).notation());
    if (conversion.text.empty()) {
        conversion.refusal = phrase("Convert", "There are no moves to write.");
    }
}

void addGroupedMoves(const Puzzle& puzzle, Conversion& conversion) {
    for (const std::string& group : movesByPiece(puzzle.board, puzzle.solution)) {
        conversion.text += group + '\n';
    }
    if (conversion.text.empty()) {
        conversion.refusal = phrase("Convert", "There are no moves to write.");
    }
}

void addParagraph(const std::string& text, Conversion& conversion) {
    conversion.text += (conversion.text.empty() ? "" : "\n") + text;
}

void addStepGrid(const Puzzle& puzzle, Conversion& conversion) {
    if (!traitsOf(puzzle).countsSquares()) {
        conversion.refusal = phrase("Convert", "Step numbers hold only a tour or a loop.");
    } else if (!puzzle.solution.first) {
        conversion.refusal = phrase("Convert", "There are no moves to write.");
    } else {
        addParagraph(writeStepGrid(puzzle.board, puzzle.solution), conversion);
    }
}

void addDiagram(const Puzzle& puzzle, const Wording& wording, Conversion& conversion) {
    addParagraph(writeDiagram(puzzle, wording), conversion);
    Puzzle undrawn = puzzle;
    undrawn.goal.reset();
    undrawn.marks.clear();
    undrawn.clues.clear();
    loseTheRest(undrawn, "piece", conversion);
}

} // namespace

Conversion convert(std::span<const Puzzle> puzzles, TextFormat format, std::string_view bookTitle,
                   const Wording& wording) {
    if (puzzles.size() != 1 &&
        (format == TextFormat::MoveList || format == TextFormat::GroupedMoves)) {
        return {.refusal =
                    pluralPhrase("Convert", "This format holds one puzzle, not %n puzzle(s).")
                        .count(static_cast<int>(puzzles.size()))};
    }
    Conversion conversion;
    if (!bookTitle.empty() && (format == TextFormat::JudgeInput || format == TextFormat::Fen)) {
        lose(conversion, phrase("Convert", "The title and any notes are lost."));
    }
    if (format == TextFormat::JudgeInput) {
        conversion.text = std::to_string(puzzles.size()) + '\n';
    }
    for (const Puzzle& puzzle : puzzles) {
        switch (format) {
        case TextFormat::PuzzleFile:
            conversion.text += conversion.text.empty() ? writePuzzleFile(puzzle, bookTitle)
                                                       : '\n' + writePuzzleFile(puzzle);
            break;
        case TextFormat::JudgeInput:
            addJudgeCase(puzzle, conversion);
            break;
        case TextFormat::Fen:
            addFen(puzzle, conversion);
            break;
        case TextFormat::Pgn:
            addPgn(puzzle, bookTitle, conversion);
            break;
        case TextFormat::MoveList:
            addMoves(puzzle, conversion);
            break;
        case TextFormat::GroupedMoves:
            addGroupedMoves(puzzle, conversion);
            break;
        case TextFormat::StepGrid:
            addStepGrid(puzzle, conversion);
            break;
        case TextFormat::Diagram:
            addDiagram(puzzle, wording, conversion);
            break;
        }
        if (conversion.refusal) {
            return {.refusal = conversion.refusal};
        }
    }
    return conversion;
}

} // namespace caracole
