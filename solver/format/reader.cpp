#include "solver/format/reader.h"

#include "solver/format/judge_input.h"
#include "solver/format/lines.h"
#include "solver/format/notation.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"

namespace caracole {

std::vector<Reading> readPuzzles(std::string_view text) {
    if (isPuzzleFile(text)) {
        std::vector<Reading> readings;
        readings.push_back(readPuzzleFile(text));
        return readings;
    }
    if (looksLikeJudgeInput(text)) {
        return readJudgeInput(text);
    }
    if (const std::optional<Line> first = LineReader(text).next()) {
        throw InputError(first->start(),
                         phrase("Format", "This is neither judge input nor a puzzle file, which "
                                          "has a \"type:\" line and a \"board:\" line."));
    }
    throw InputError({}, phrase("Format", "There is no puzzle here: the text is empty."));
}

Reading readMoves(std::string_view text, Puzzle puzzle) {
    const PuzzleType& type = typeOf(puzzle);
    const Entry section{{}, {}, {}, LineReader(text)};
    puzzle.solution = readSolution(section, puzzle.board, type.description().notation);
    Reading reading{std::move(puzzle)};
    if (const std::vector<Message> problems = type.problems(reading.puzzle); !problems.empty()) {
        reading.unfinished = InputError({}, problems.front());
    } else if (const auto foul = type.newGame(reading.puzzle)->replay(reading.puzzle.solution)) {
        reading.illegalMove = locateFoul(section, reading.puzzle.solution, *foul);
    }
    return reading;
}

} // namespace caracole
