#include "solver/format/reader.h"

#include "solver/format/judge_input.h"
#include "solver/format/lines.h"
#include "solver/format/puzzle_file.h"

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

} // namespace caracole
