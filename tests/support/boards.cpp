#include "tests/support/boards.h"

#include "solver/puzzles/registry.h"

#include <algorithm>
#include <stdexcept>

namespace caracole::testing {

Board boardOf(std::string_view rows) {
    std::vector<std::string> lines(1);
    for (const char content : rows) {
        if (content == '/') {
            lines.emplace_back();
        } else {
            lines.back() += content;
        }
    }
    return Board::fromRows(lines);
}

std::string rowsText(const Board& board) {
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        text += row == 0 ? "" : "/";
        text += board.row(row);
    }
    return text;
}

Puzzle makePuzzle(std::string type, Board board, const OptionValues& settings) {
    Puzzle puzzle{.type = std::move(type), .board = std::move(board)};
    for (const auto& [key, value] : settings) {
        const Option* option = typeOf(puzzle).description().option(key);
        if (option == nullptr || !option->set(puzzle, value)) {
            throw std::invalid_argument("bad setting of " + key);
        }
    }
    return puzzle;
}

Board holedBoard(Random& random, int rows, int columns, int holePercent) {
    Board board(rows, columns);
    for (int index = 0; index < board.area(); ++index) {
        if (random.percent(holePercent)) {
            board.set(board.square(index), letter::hole);
        }
    }
    return board;
}

int scatter(Random& random, Board& board, char content, int count) {
    std::vector<Square> squares = board.find(letter::empty);
    random.shuffle(squares);
    const int placed = std::min(count, static_cast<int>(squares.size()));
    for (int index = 0; index < placed; ++index) {
        board.set(squares[index], content);
    }
    return placed;
}

Puzzle withOtherSymbols(Puzzle puzzle) {
    constexpr std::string_view usual = "kPWB";
    constexpr std::string_view others = "BWpk";
    const Puzzle original = puzzle;
    const Men men = menOf(original);
    for (const Man& man : men.rows()) {
        if (const std::size_t index = usual.find(man.symbol); index != std::string_view::npos) {
            for (const Square square : original.board.find(man.symbol)) {
                puzzle.board.set(square, others[index]);
            }
            puzzle.men.defined.push_back({others[index], man.side, man.piece()});
        }
    }
    return puzzle;
}

Puzzle chessPuzzle(std::string type, std::string_view rows, const OptionValues& settings) {
    Puzzle puzzle = makePuzzle(std::move(type), boardOf(rows), settings);
    puzzle.men.isChess = !typeOf(puzzle).description().casting->isAlwaysChess;
    return puzzle;
}

Puzzle tooHardToProve() {
    Random random(1);
    return makePuzzle("loop", holedBoard(random, 80, 80, 3));
}

Solution randomBeginning(Random& random, const Puzzle& puzzle, int moves) {
    const PuzzleType& type = typeOf(puzzle);
    const auto game = type.newGame(puzzle);
    Solution played;
    if (type.traits(puzzle).hasOneWalker) {
        played.first = game->men().walkerOn(puzzle.board);
        const std::vector<Square> free = puzzle.board.find(letter::empty);
        if (!played.first && !free.empty()) {
            played.first = random.pick(free);
            if (game->startOn(*played.first)) {
                return {}; // a clue forbids it
            }
        }
    }
    while (std::ssize(played.moves) < moves) {
        const std::vector<Move> legal = game->legalMoves();
        if (legal.empty()) {
            break;
        }
        played.moves.push_back(random.pick(legal));
        game->play(played.moves.back());
    }
    return played;
}

QByteArray describe(const Puzzle& puzzle, const Solution& played) {
    std::string text = puzzle.type + " " + rowsText(puzzle.board);
    if (puzzle.goal) {
        text += " goal " + rowsText(*puzzle.goal);
    }
    for (const auto& [key, value] : puzzle.options) {
        text.append(" ").append(key).append("=").append(value);
    }
    if (played.first) {
        text += " from " + puzzle.board.name(*played.first);
    }
    for (const Move move : played.moves) {
        text += " " + puzzle.board.name(move.from) + "-" + puzzle.board.name(move.to);
    }
    return QByteArray::fromStdString(text);
}

} // namespace caracole::testing
