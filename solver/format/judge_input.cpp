#include "solver/format/judge_input.h"

#include "solver/format/genre.h"
#include "solver/format/grid.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

constexpr int judgeSide = 8;
constexpr std::string_view judgeLetters = ".kKPp";

bool isNumber(const std::optional<Line>& line) {
    return line && ascii::parseCount(line->text);
}

std::ptrdiff_t judgeSquares(std::string_view row) {
    return std::ranges::count_if(
        row, [](char c) { return judgeLetters.find(c) != std::string_view::npos; });
}

/// "Sample Input" and "Sample Output" come along when a problem's page is copied.
bool isHeading(const Line& line, std::string_view word) {
    constexpr std::size_t longestHeading = 40;
    return line.text.size() <= longestHeading &&
           ascii::toLower(line.text).find(word) != std::string::npos;
}

LineReader afterHeading(std::string_view text) {
    LineReader lines(text);
    const std::optional<Line> first = lines.next();
    return first && isHeading(*first, "input") ? lines : LineReader(text);
}

InputError inCase(int number, const InputError& error) {
    return {error.place(), phrase("Format", "In case %1: %2").arg(number).arg(error.cause())};
}

void readLimit(LineReader& lines, Puzzle& puzzle) {
    const std::optional<Line> line = lines.next();
    if (!line) {
        throw InputError(lines.placeAfterLast(),
                         phrase("Format", "The input ends before this case begins."));
    }
    const Option& limit = *typeOf(puzzle).description().option("limit");
    if (!limit.set(puzzle, line->text)) {
        throw InputError(line->start(), phrase("Format", "Expected the move limit, %1, not \"%2\".")
                                            .arg(limit.expectation())
                                            .arg(excerpt(line->text)));
    }
}

Reading readCase(LineReader& lines, bool hasLimit) {
    const PuzzleType& type = typeFor(Genre::Hunt);
    Reading reading{{.type = type.description().id}};
    if (hasLimit) {
        readLimit(lines, reading.puzzle);
    }
    GridReader grid({type.description(), type.description().men}, std::string(judgeLetters));
    grid.expectColumns(judgeSide);
    while (grid.rowCount() < judgeSide) {
        const std::optional<Line> line = lines.next();
        if (!line || isNumber(line)) {
            throw InputError(
                line ? line->start() : lines.placeAfterLast(),
                phrase("Format", "The board ends after %1 of its 8 rows.").arg(grid.rowCount()));
        }
        grid.addRow(*line);
    }
    reading.puzzle.board = grid.board();
    if (const std::vector<Message> problems = type.problems(reading.puzzle); !problems.empty()) {
        reading.unfinished = grid.errorFor(problems.front());
    }
    return reading;
}

std::vector<Reading> readCountedCases(LineReader& lines) {
    const int count = *ascii::parseCount(lines.next()->text);
    std::vector<Reading> readings;
    while (std::ssize(readings) < count) {
        const int number = static_cast<int>(readings.size()) + 1;
        try {
            readings.push_back(readCase(lines, true));
        } catch (const InputError& error) {
            throw inCase(number, error);
        }
        if (std::optional<InputError>& unfinished = readings.back().unfinished) {
            unfinished = inCase(number, *unfinished);
        }
    }
    return readings;
}

} // namespace

bool looksLikeJudgeCases(std::string_view text) {
    LineReader lines = afterHeading(text);
    if (!isNumber(lines.next())) {
        return false;
    }
    std::optional<Line> row = lines.next();
    const bool isCounted = isNumber(row);
    if (isCounted) {
        row = lines.next();
    }
    // A damaged row counts too, so that it is reported as such.
    return !row || judgeSquares(row->text) > (isCounted ? judgeSide / 2 : judgeSide - 2);
}

bool looksLikeJudgeBoard(std::string_view text) {
    LineReader lines(text);
    for (int row = 0; row < judgeSide; ++row) {
        const std::optional<Line> line = lines.next();
        if (!line || line->text.size() != judgeSide || judgeSquares(line->text) != judgeSide) {
            return false;
        }
    }
    return !lines.next() && text.find('k') != std::string_view::npos &&
           text.find_first_of("KPp") != std::string_view::npos;
}

std::vector<Reading> readJudgeInput(std::string_view text) {
    LineReader lines = afterHeading(text);
    LineReader ahead = lines;
    const bool startsWithNumber = isNumber(ahead.next());
    const std::optional<Line> second = ahead.next();

    std::vector<Reading> readings;
    if (startsWithNumber && (!second || isNumber(second))) {
        readings = readCountedCases(lines);
    } else {
        readings.push_back(readCase(lines, startsWithNumber));
    }
    if (const std::optional<Line> surplus = lines.next();
        surplus && !isHeading(*surplus, "output")) {
        throw InputError(surplus->start(),
                         pluralPhrase("Format", "The input goes on after its %n case(s). The "
                                                "first line should give the number of cases.")
                             .count(static_cast<int>(readings.size())));
    }
    return readings;
}

} // namespace caracole
