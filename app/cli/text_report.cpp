#include "app/cli/text_report.h"

#include "app/cli/console.h"
#include "app/common/wording.h"
#include "solver/format/notation.h"
#include "solver/model/timeline.h"
#include "solver/puzzles/registry.h"

namespace caracole::cli {
namespace {

std::string lineOf(const QString& text) {
    return text.isEmpty() ? "" : text.toStdString() + '\n';
}

std::string labelledLine(const QString& label, const QString& text) {
    return lineOf(
        translated(phrase("Cli", "%1: %2").arg(label.toStdString()).arg(text.toStdString())));
}

std::string padded(const std::string& text, std::size_t width) {
    return std::string(width - text.size(), ' ') + text;
}

/// `trodden` holds a mark for each square that a route has left behind.
std::string diagram(const Board& board, const std::vector<bool>& trodden) {
    const std::size_t rankWidth = std::to_string(board.rows()).size();
    const std::size_t squareWidth = columnName(board.columns() - 1).size() + 1;
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        text += padded(std::to_string(board.rows() - row), rankWidth + 2);
        for (Square square{row, 0}; square.column < board.columns(); ++square.column) {
            const bool isMarked = board.at(square) == letter::empty && trodden[board.index(square)];
            text.append(squareWidth - 1, ' ').push_back(isMarked ? '*' : board.at(square));
        }
        text += '\n';
    }
    text.append(rankWidth + 2, ' ');
    for (int column = 0; column < board.columns(); ++column) {
        text += padded(columnName(column), squareWidth);
    }
    return text + '\n';
}

} // namespace

std::string textReport(const Puzzle& puzzle, const Outcome& outcome) {
    const PuzzleType& type = typeOf(puzzle);
    std::string text = puzzle.title.empty() ? "" : printable(puzzle.title) + '\n';
    text += labelledLine(translated(type.description().name), rulesLabel(puzzle));
    text += lineOf(
        translated(phrase("Cli", "Board: %1, %2")
                       .arg(pluralPhrase("Cli", "%n row(s)").count(puzzle.board.rows()))
                       .arg(pluralPhrase("Cli", "%n column(s)").count(puzzle.board.columns()))));

    const QString status = statusLabel(outcome.status());
    text += outcome.length ? labelledLine(status, lengthLabel(puzzle, *outcome.length))
                           : lineOf(status);
    for (const Finding& finding : type.findings(puzzle, outcome)) {
        text += lineOf(translated(finding.text));
    }
    text += lineOf(translated(outcome.reason()));
    if (!outcome.isProved() && outcome.bound > 0) {
        text += lineOf(boundLabel(puzzle, *outcome.bound));
    }
    if (outcome.solution) {
        text += writeSolution(puzzle.board, *outcome.solution, type.traits(puzzle).notation());
    }
    return text;
}

void printSteps(const Puzzle& puzzle, const std::shared_ptr<const Solution>& solution) {
    Timeline timeline(boardBefore(puzzle, *solution), solution);
    std::vector<bool> trodden(puzzle.board.area());
    print('\n' + lineOf(translated(phrase("Cli", "Start"))) + diagram(timeline.board(), trodden));
    for (const Move move : timeline.solution().moves) {
        if (InterruptTrap::flag()) {
            return;
        }
        timeline.seek(timeline.step() + 1);
        trodden[puzzle.board.index(move.from)] = timeline.solution().first.has_value();
        print('\n' + std::to_string(timeline.step()) + ". " + moveText(puzzle.board, move) + '\n' +
              diagram(timeline.board(), trodden));
    }
}

} // namespace caracole::cli
