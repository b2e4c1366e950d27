#include "app/cli/report.h"

#include "app/cli/console.h"
#include "app/common/wording.h"
#include "solver/format/notation.h"
#include "solver/model/timeline.h"
#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole::cli {
namespace {

std::string lineOf(const QString& text) {
    return text.isEmpty() ? "" : text.toStdString() + '\n';
}

std::string padded(const std::string& text, std::size_t width) {
    return std::string(width - text.size(), ' ') + text;
}

/// Whether bare squares would leave people wondering who moves, or what is taken.
bool needsNames(const Puzzle& puzzle) {
    const Men men = menOf(puzzle);
    const std::vector<const Man*> kinds = men.on(puzzle.board);
    const auto kindsOfPrey = std::ranges::count(kinds, Role::Prey, &Man::role);
    const auto mover = std::ranges::find(kinds, Role::Mover, &Man::role);
    return kindsOfPrey > (men.walker() != nullptr ? 1 : 0) ||
           std::ranges::any_of(kinds, [&](const Man* man) {
               return man->role == Role::Mover && man->piece() != (*mover)->piece();
           });
}

/// "{White rook × Black pawn}": a comment as in PGN, so that the moves can be read again.
std::string namesIn(Move move, const Board& before, const Men& men) {
    const Man& mover = men[before.at(move.from)];
    Message names = mover.isSingle ? mover.pieceName : mover.name;
    if (const Man* taken = men.find(before.at(move.to))) {
        names = phrase("Cli", "%1 × %2").arg(std::move(names)).arg(taken->name);
    }
    return std::string("  {").append(translated(names).toStdString()).append("}");
}

std::string namedMoves(const Puzzle& puzzle, const Solution& solution) {
    const Men men = menOf(puzzle);
    const std::size_t width = std::to_string(solution.moves.size()).size();
    Board board = puzzle.board;
    std::string text;
    int number = 0;
    for (const Move move : solution.moves) {
        text.append(padded(std::to_string(++number), width)).append(". ");
        text.append(moveText(board, move)).append(namesIn(move, board, men)).push_back('\n');
        board.move(move.from, move.to);
    }
    return text;
}

/// `trodden` tells the squares that a route has left behind, which show `footprint`.
std::string diagram(const Board& board, const std::vector<bool>& trodden, char footprint) {
    const std::size_t rankWidth = std::to_string(board.rows()).size();
    const std::size_t squareWidth = columnName(board.columns() - 1).size() + 1;
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        text += padded(std::to_string(board.rows() - row), rankWidth + 2);
        for (Square square{row, 0}; square.column < board.columns(); ++square.column) {
            const bool isMarked = board.at(square) == letter::empty && trodden[board.index(square)];
            text.append(squareWidth - 1, ' ').push_back(isMarked ? footprint : board.at(square));
        }
        text += '\n';
    }
    text.append(rankWidth + 2, ' ');
    for (int column = 0; column < board.columns(); ++column) {
        text += padded(columnName(column), squareWidth);
    }
    return text + '\n';
}

std::string jsonSquare(const Board& board, Square square) {
    return '"' + board.name(square) + '"';
}

} // namespace

std::string headingReport(const Puzzle& puzzle, const Outcome& outcome) {
    std::string text = puzzle.title.empty() ? "" : printable(puzzle.title) + '\n';
    text += lineOf(labelled(kindLabel(puzzle), rulesLabel(puzzle)));
    text += lineOf(
        translated(phrase("Cli", "Board: %1, %2")
                       .arg(pluralPhrase("Cli", "%n row(s)").count(puzzle.board.rows()))
                       .arg(pluralPhrase("Cli", "%n column(s)").count(puzzle.board.columns()))));

    return text + lineOf(verdictLabel(puzzle, outcome));
}

std::string textReport(const Puzzle& puzzle, const Outcome& outcome) {
    std::string text = headingReport(puzzle, outcome);
    text += lineOf(findingTexts(puzzle, outcome).join('\n'));
    text += lineOf(translated(outcome.reason()));
    if (!outcome.isProved() && outcome.bound > 0 && !traitsOf(puzzle).hasOneLength) {
        text += lineOf(boundLabel(puzzle, *outcome.bound));
    }
    return outcome.solution ? text + solutionText(puzzle, *outcome.solution) : text;
}

std::string solutionText(const Puzzle& puzzle, const Solution& solution) {
    constexpr std::size_t mostNamed = 100;
    return solution.moves.size() <= mostNamed && !solution.moves.empty() && needsNames(puzzle)
               ? namedMoves(puzzle, solution)
               : writeSolution(puzzle.board, solution, traitsOf(puzzle).notation());
}

void printSteps(const Puzzle& puzzle, const std::shared_ptr<const Solution>& solution) {
    Timeline timeline(boardBefore(puzzle, *solution), solution);
    std::vector<bool> trodden(puzzle.board.area());
    const Men men = menOf(puzzle);
    const bool isNamed = needsNames(puzzle);
    const char footprint = puzzle.board.count(men.symbolsWhere(&Man::isStar)) > 0 ? '+' : '*';
    print('\n' + lineOf(translated(phrase("Cli", "Start"))) +
          diagram(timeline.board(), trodden, footprint));
    for (const Move move : timeline.solution().moves) {
        if (InterruptTrap::flag()) {
            return;
        }
        const std::string names = isNamed ? namesIn(move, timeline.board(), men) : "";
        timeline.seek(timeline.step() + 1);
        trodden[puzzle.board.index(move.from)] = timeline.solution().first.has_value();
        print('\n' + std::to_string(timeline.step()) + ". " + moveText(puzzle.board, move) + names +
              '\n' + diagram(timeline.board(), trodden, footprint));
    }
}

JsonLine jsonReport(const Puzzle& puzzle, const Origin& origin, const Outcome& outcome) {
    const PuzzleType& type = typeOf(puzzle);
    const Board& board = puzzle.board;
    JsonLine json(puzzle, origin);
    json.add("status", jsonString(statusName(outcome.status())));
    if (outcome.length) {
        json.add("length", std::to_string(*outcome.length));
    }
    if (outcome.bound) {
        json.add("bound", std::to_string(*outcome.bound));
    }
    for (const Finding& finding : type.findings(puzzle, outcome)) {
        json.add(finding.key, jsonAnswer(finding.answer));
    }
    json.add("reason", jsonString(outcome.reason().english()));
    json.add("seconds", QByteArray::number(outcome.seconds, 'f', 6).toStdString());
    if (outcome.solution && !type.traits(puzzle).hasOneWalker) {
        json.add("moves", jsonArray(outcome.solution->moves, [&](Move move) {
                     return "[" + jsonSquare(board, move.from) + "," + jsonSquare(board, move.to) +
                            "]";
                 }));
    } else if (outcome.solution) {
        json.add("route", jsonArray(outcome.solution->route(),
                                    [&](Square square) { return jsonSquare(board, square); }));
    }
    return json;
}

} // namespace caracole::cli
