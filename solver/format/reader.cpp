#include "solver/format/reader.h"

#include "solver/format/book.h"
#include "solver/format/chess/pgn.h"
#include "solver/format/faults.h"
#include "solver/format/fen.h"
#include "solver/format/gate/gate.h"
#include "solver/format/genre.h"
#include "solver/format/judge_input.h"
#include "solver/format/judge_output.h"
#include "solver/format/lines.h"
#include "solver/format/loose_reader.h"
#include "solver/format/moves/printed_moves.h"
#include "solver/format/puzzle_file.h"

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
    if (!moves) {
        return readLoose(text, hints);
    }
    std::vector<Reading> readings;
    readings.push_back(std::move(*moves));
    return readings;
}

} // namespace

std::vector<Reading> readPuzzles(std::string_view text, const Hints& hints) {
    std::vector<Reading> readings = readAnyKind(text, hints);
    loose::admit(readings, hints);
    return readings;
}

Reading readMoves(std::string_view text, Puzzle puzzle) {
    const Hints hints{.type = puzzle.type,
                      .chessmen = puzzle.men.isEmpty() ? Chessmen::Nowhere : Chessmen::InFen,
                      .openPuzzle = &puzzle};
    if (!isPuzzleFile(text) && !looksLikePgn(text) && !looksLikeFen(text)) {
        if (std::optional<Reading> moves = readPrintedMoves(text, hints, Expecting::Moves)) {
            return std::move(*moves);
        }
    }
    std::vector<Reading> readings = readPuzzles(text, hints);
    if (readings.size() != 1 || readings.front().puzzle.solution.isEmpty()) {
        throw InputError({}, phrase("Import", "There are no moves here."));
    }
    Reading& found = readings.front();
    if (found.interpretation && found.interpretation->source == Interpretation::Source::MoveList) {
        return std::move(found);
    }
    if (found.puzzle.type != puzzle.type || found.puzzle.board.rows() != puzzle.board.rows() ||
        found.puzzle.board.columns() != puzzle.board.columns()) {
        throw InputError({}, phrase("Import", "These moves are for another board."));
    }
    puzzle.solution = std::move(found.puzzle.solution);
    return judged(std::move(puzzle));
}

} // namespace caracole
