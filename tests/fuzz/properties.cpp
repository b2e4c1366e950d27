#include "tests/fuzz/properties.h"

#include "solver/format/book.h"
#include "solver/format/chess/fen.h"
#include "solver/format/chess/pgn.h"
#include "solver/format/conversion.h"
#include "solver/format/judge_input.h"
#include "solver/format/judge_output.h"
#include "solver/format/moves/number_pairs.h"
#include "solver/format/puzzle_file.h"
#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"

#include <cstdlib>
#include <iostream>

namespace caracole::fuzzing {
namespace {

// A few bytes can ask for a million squares, which would only slow the search down.
constexpr int largestArea = 2000;

Puzzle readBack(const std::string& text, Hints hints = {}) {
    hints.allowsDoubt = true; // a puzzle with nothing to do is doubted, however it is written
    try {
        return readPuzzles(text, hints).at(0).puzzle;
    } catch (const InputError& error) {
        std::cerr << "Not read back: " << error.what() << '\n' << text << '\n';
        std::abort();
    }
}

/// The text's length picks the type and men, so that the text itself stays a plain sample.
Hints hintsFor(std::string_view text) {
    const std::size_t choice = text.size() % (puzzleTypes().size() + 1);
    return {.type = choice == 0 ? "" : puzzleTypes()[choice - 1]->description().id,
            .chessmen = text.size() % 7 < 3 ? Chessmen::Everywhere : Chessmen::Nowhere,
            .allowsDoubt = true};
}

/// Whatever is read can be saved. A route is saved as its squares, which closes a break in it.
void requireSavable(const Reading& reading) {
    const Puzzle& puzzle = reading.puzzle;
    const Puzzle back = readBack(writePuzzleFile(puzzle));
    require(back.board == puzzle.board && back.goal == puzzle.goal &&
            back.options == puzzle.options && back.men == puzzle.men &&
            back.marks == puzzle.marks && back.clues == puzzle.clues);
    require(reading.illegalMove || reading.unfinished || back.solution == puzzle.solution);
}

void requireConvertible(const Puzzle& puzzle, TextFormat format) {
    const Conversion conversion = convert({&puzzle, 1}, format);
    if (!conversion.refusal && conversion.losses.empty()) {
        const Chessmen chessmen = keyOfVersion2(puzzle) ? Chessmen::InFen : Chessmen::Nowhere;
        require(readBack(conversion.text, {.chessmen = chessmen}) == puzzle);
    }
}

std::string spacedGrid(const Board& board) {
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        for (const char content : board.row(row)) {
            text += {content, ' '};
        }
        text += '\n';
    }
    return text;
}

std::string boxedGrid(const std::vector<std::string>& cells, int columns) {
    std::string grid;
    for (int index = 0; index < std::ssize(cells); ++index) {
        grid += "|" + cells[index] + ((index + 1) % columns == 0 ? "|\n" : "");
    }
    return grid;
}

void requireCluesReadBack(const Puzzle& puzzle) {
    std::vector<std::string> cells;
    for (const char content : puzzle.board.letters()) {
        cells.emplace_back(1, content);
    }
    for (const auto& [square, number] : puzzle.clues) {
        cells[puzzle.board.index(square)] = std::to_string(number);
    }
    const Puzzle back =
        readBack(boxedGrid(cells, puzzle.board.columns()), {.type = puzzle.type, .piece = Piece()});
    require(back.board == puzzle.board && back.clues == puzzle.clues);
}

} // namespace

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void checkPuzzleFile(std::string_view text) {
    const Book book = Book::of(readBook(text));
    remarkOnKeysBetweenPuzzles(text);
    if (std::ranges::any_of(book.pages, [](const SharedPage& page) {
            return page->puzzle.board.area() > largestArea;
        })) {
        return;
    }
    try {
        const Book back = Book::of(readBook(writeBook(book)));
        require(!remarkOnKeysBetweenPuzzles(writeBook(book)));
        require(back.title == book.title && back.size() == book.size());
        for (int page = 0; page < book.size(); ++page) {
            require(book.pages[page]->fault ||
                    back.pages[page]->puzzle == book.pages[page]->puzzle);
        }
    } catch (const InputError&) {
        std::abort();
    }
}

void checkJudgeInput(std::string_view text) {
    for (const Reading& reading : readJudgeInput(text)) {
        requireSavable(reading);
        requireConvertible(reading.puzzle, TextFormat::JudgeInput);
    }
}

void checkJudgeOutput(std::string_view text) {
    const int cases = static_cast<int>(text.size() % 7);
    const JudgeOutput output = readJudgeOutput(text, cases);
    require(std::ssize(output.replies) == cases);
    std::string written;
    for (const std::optional<JudgeOutput::Reply>& reply : output.replies) {
        const bool isAnswer = reply && reply->isYes;
        require(isAnswer || !output.faults.empty());
        written += !isAnswer ? "?\n" : *reply->isYes ? "Yes\n" : "No\n";
    }
    const JudgeOutput back = readJudgeOutput(written, cases);
    const auto answerOf = [](const auto& reply) { return reply ? reply->isYes : std::nullopt; };
    require(!back.misspelling &&
            std::ranges::equal(back.replies, output.replies, {}, answerOf, answerOf));
    refuseJudgeOutput(text);
}

void checkFen(std::string_view text) {
    for (const Reading& reading : readFen(text, hintsFor(text))) {
        if (reading.puzzle.board.area() <= largestArea) {
            requireSavable(reading);
            if (!reading.unfinished) {
                requireConvertible(reading.puzzle, TextFormat::Fen);
            }
        }
    }
}

void checkPgn(std::string_view text) {
    text = text.substr(0, text.find('\0')); // a file that has one is refused as no text
    for (const Reading& reading : readPgn(text, hintsFor(text))) {
        const Puzzle& puzzle = reading.puzzle;
        if (puzzle.board.area() > largestArea || reading.unfinished) {
            continue;
        }
        requireSavable(reading);
        const Conversion game = convert({&puzzle, 1}, TextFormat::Pgn);
        if (!game.refusal && game.losses.empty()) {
            const Puzzle back = readBack(game.text);
            require(asksTheSame(back, puzzle) && back.solution == puzzle.solution);
        }
    }
}

void checkLink(std::string_view text) {
    checkFen(std::string("https://example.org/").append(text));
}

void checkCoordinates(std::string_view text) {
    if (!numberPairsIn(LineReader(text)).pairs.empty()) {
        checkMoveList(text);
        checkLooseGrid(text);
    }
}

void checkLooseGrid(std::string_view text) {
    for (const Reading& reading : readPuzzles(text, hintsFor(text))) {
        const Puzzle& puzzle = reading.puzzle;
        if (puzzle.board.area() > largestArea) {
            continue;
        }
        requireSavable(reading);
        // Lettered pieces are left out, since a row of them can spell coordinates.
        if (!keyOfVersion2(puzzle) && puzzle.board.count(".#kKpPWB") == puzzle.board.area()) {
            const Legend plain = parseLegend(".=.,#=#,k=k,K=K,p=p,P=P,W=W,B=B");
            require(readBack(spacedGrid(puzzle.board), {puzzle.type, plain}).board == puzzle.board);
        }
    }
}

void checkStepNumbers(std::string_view text) {
    for (const Reading& reading : readPuzzles(text, {.type = "tour", .allowsDoubt = true})) {
        if (reading.interpretation && !reading.puzzle.clues.empty()) {
            requireSavable(reading);
            requireCluesReadBack(reading.puzzle);
        }
        if (!reading.interpretation || reading.interpretation->doubt ||
            reading.interpretation->source != Interpretation::Source::StepNumbers) {
            continue;
        }
        const Board& board = reading.puzzle.board;
        std::vector<std::string> cells;
        for (const char content : board.letters()) {
            cells.emplace_back(1, content);
        }
        int step = 0;
        for (const Square square : reading.puzzle.solution.route()) {
            // Moves below the grid replace its route, and may go anywhere.
            if (!board.exists(square) || cells[board.index(square)] != ".") {
                return;
            }
            cells[board.index(square)] = std::to_string(++step);
        }
        if (step >= 3) {
            const Puzzle back = readBack(boxedGrid(cells, board.columns()), {.type = "tour"});
            require(back.board == board &&
                    back.solution.route() == reading.puzzle.solution.route());
        }
    }
}

void checkMoveList(std::string_view text) {
    for (const char* file :
         {"type: swap\nboard:\nB.B\n...\nW.W", "type: tour\nrows: 5\ncolumns: 30",
          "type: capture\nboard:\n.P..\n..P.\nk...", "type: solitaire\nboard:\nR.B\n.P.\nR.N"}) {
        const Puzzle puzzle = readPuzzleFile(file).puzzle;
        try {
            const Reading reading = readMoves(text, puzzle).at(0);
            const Conversion moves = convert({&reading.puzzle, 1}, TextFormat::MoveList);
            if (!reading.illegalMove && !moves.refusal) {
                require(readBack(moves.text, {.openPuzzle = &puzzle}) == reading.puzzle);
            }
        } catch (const InputError& error) {
            require(error.place().line > 0);
        }
    }
}

void checkLegend(std::string_view text) {
    const Legend legend = parseLegend(text);
    const std::string written = legendText(legend);
    // Long symbols and control characters are shown in short, not to be read again.
    if (written.find("…") == std::string::npos && written.find('\\') == std::string::npos) {
        try {
            require(parseLegend(written) == legend);
        } catch (const InputError&) {
            std::abort();
        }
    }
}

} // namespace caracole::fuzzing
