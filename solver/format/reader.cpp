#include "solver/format/reader.h"

#include "solver/format/book.h"
#include "solver/format/chess/fen.h"
#include "solver/format/chess/pgn.h"
#include "solver/format/genre.h"
#include "solver/format/judge_input.h"
#include "solver/format/judge_output.h"
#include "solver/format/lines.h"
#include "solver/format/loose/gate/gate.h"
#include "solver/format/loose/loose_reader.h"
#include "solver/format/moves/printed_moves.h"
#include "solver/format/puzzle_file.h"
#include "solver/format/reading.h"

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

void refuseWhatIsNoText(std::string_view text) {
    if (!LineReader(text).next()) {
        throw InputError({}, phrase("Format", "There is no puzzle here: the text is empty."));
    }
    if (text.find('\0') != std::string_view::npos) {
        throw InputError({}, phrase("Import", "This is not text. Save a spreadsheet as CSV, or "
                                              "copy its cells and paste them."));
    }
}

/// A braced list would copy its moves.
std::vector<Reading> listOf(Reading reading) {
    std::vector<Reading> readings;
    readings.push_back(std::move(reading));
    return readings;
}

std::vector<Reading> readAnyKind(std::string_view text, const Hints& hints) {
    refuseJudgeOutput(text);
    if (isPuzzleFile(text)) {
        return readBook(text, hints.chessmen);
    }
    refuseWhatIsNoText(text);
    const bool asksForAnother = !hints.legend.empty() || hints.chessmen == Chessmen::Everywhere ||
                                (!hints.type.empty() && genreOf(hints.type) != Genre::Hunt);
    if (looksLikeJudgeCases(text) || (!asksForAnother && looksLikeJudgeBoard(text))) {
        return readJudgeInput(text);
    }
    if (looksLikePgn(text)) {
        return readPgn(text, hints);
    }
    if (looksLikeFen(text)) {
        return readFen(text, hints);
    }
    std::optional<Reading> moves = readPrintedMoves(text, hints, Expecting::Anything);
    return moves ? listOf(std::move(*moves)) : readLoose(text, hints);
}

std::vector<Reading> withLaterSolutions(std::vector<Reading> readings) {
    std::vector<Reading> all;
    for (Reading& reading : readings) {
        std::vector<Reading> others = std::exchange(reading.laterSolutions, {});
        all.push_back(std::move(reading));
        for (Reading& later : others) {
            later.interpretation = all.back().interpretation;
            all.push_back(std::move(later));
        }
    }
    return all;
}

/// What may be asked about a grid is of no help to someone who gave moves.
std::vector<Reading> readAsMoves(std::string_view text, const Hints& hints) {
    if (!isPuzzleFile(text) && !looksLikePgn(text) && !looksLikeFen(text)) {
        if (std::optional<Reading> moves = readPrintedMoves(text, hints, Expecting::Moves)) {
            return withLaterSolutions(listOf(std::move(*moves)));
        }
    }
    try {
        return readPuzzles(text, hints);
    } catch (const Doubt& doubt) {
        if (doubt.about != Doubt::About::Legend) {
            throw;
        }
        return {};
    }
}

} // namespace

std::vector<Reading> readPuzzles(std::string_view text, const Hints& hints) {
    std::vector<Reading> readings = readAnyKind(text, hints);
    loose::admit(readings, hints);
    return withLaterSolutions(std::move(readings));
}

std::vector<Reading> readMoves(std::string_view text, const Puzzle& puzzle) {
    const Hints hints{.type = puzzle.type,
                      .chessmen = puzzle.men.isEmpty() ? Chessmen::Nowhere : Chessmen::InFen,
                      .openPuzzle = &puzzle};
    std::vector<Reading> readings = readAsMoves(text, hints);
    const auto lacksMoves = [](const Reading& found) { return found.puzzle.solution.isEmpty(); };
    if (readings.empty() || std::ranges::any_of(readings, lacksMoves)) {
        throw InputError({}, phrase("Import", "There are no moves here."));
    }
    for (Reading& found : readings) {
        const Board& board = found.puzzle.board;
        if (found.interpretation &&
            found.interpretation->source == Interpretation::Source::MoveList) {
            continue;
        }
        if (found.puzzle.type != puzzle.type || board.rows() != puzzle.board.rows() ||
            board.columns() != puzzle.board.columns()) {
            throw InputError({}, phrase("Import", "These moves are for another board."));
        }
        Puzzle answered = puzzle;
        answered.solution = std::move(found.puzzle.solution);
        found = judged(std::move(answered));
    }
    return readings;
}

} // namespace caracole
