#include "solver/format/file/clue_list.h"

#include "solver/model/ascii.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace caracole {
namespace {

struct WrittenClue {
    std::string_view square;
    std::string_view number;
};

/// Removes the next clue from the rest of a line. People put spaces around "=", and commas between
/// clues.
WrittenClue takeClue(std::string_view& rest, const Line& line) {
    const std::size_t sign = rest.find('=');
    std::string_view before = rest.substr(0, sign);
    const std::string_view square = takeWord(before);
    if (sign == std::string_view::npos || square.empty() || !takeWord(before).empty()) {
        throw InputError(line.placeOf(rest),
                         phrase("Format", "Expected a clue such as \"a1=13\", not \"%1\".")
                             .arg(excerpt(square.empty() ? rest : square)));
    }
    rest = withoutSpaces(rest.substr(sign + 1));
    std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789"));
    if (const std::string_view next = firstCharacter(rest.substr(number.size()));
        !next.empty() && next != "," && !isSpace(next)) {
        return {square, takeWord(rest)};
    }
    rest = withoutSpaces(rest.substr(number.size()));
    rest = withoutSpaces(rest.substr(rest.starts_with(',') ? 1 : 0));
    return {square, number};
}

/// A word of a line that must name a square of the board, and no hole.
Square readListedSquare(std::string_view word, const Line& line, const Board& board) {
    const std::optional<Square> square = parseSquare(word, board.rows());
    if (square && board.exists(*square)) {
        return *square;
    }
    Message why = !square ? phrase("Format", "Expected a square such as \"a1\", not \"%1\".")
                  : board.contains(*square) ? phrase("Game", "%1 is a hole.")
                                            : phrase("Game", "%1 is off the board.");
    throw InputError(line.placeOf(word), std::move(why).arg(excerpt(word)));
}

} // namespace

void readMarks(const Entry& entry, const Mark& mark, Puzzle& puzzle) {
    for (std::string_view rest = entry.value.text; !rest.empty();) {
        const std::string_view word = takeWord(rest);
        const Square square = readListedSquare(word, entry.value, puzzle.board);
        if (mark.isSingle && !rest.empty()) {
            throw badValue(entry, phrase("Format", "one square"));
        }
        if (!puzzle.marks.emplace(square, mark.symbol).second) {
            throw InputError(entry.value.placeOf(word),
                             phrase("Format", "%1 is listed twice.").arg(excerpt(word)));
        }
    }
}

std::map<Square, Place> readClues(const Entry& section, Puzzle& puzzle) {
    std::map<Square, Place> places;
    SectionReader lines(section);
    while (const std::optional<Line> line = lines.next()) {
        // Counting the columns afresh for each clue of a long line would take its square in time.
        Place place = line->start();
        std::string_view counted = line->text;
        for (std::string_view rest = line->text; !rest.empty();) {
            const WrittenClue clue = takeClue(rest, *line);
            place.column += Line{counted, 1, counted}.placeOf(clue.square).column - 1;
            counted.remove_prefix(clue.square.data() - counted.data());
            const Square square = readListedSquare(clue.square, *line, puzzle.board);
            const int number = ascii::parseCount(clue.number).value_or(0);
            if (number < 1 || number > largestClue) {
                throw InputError(place, phrase("Format", "The clue on %1 must be a whole number "
                                                         "from 1 to %2, not \"%3\".")
                                            .arg(excerpt(clue.square))
                                            .arg(largestClue)
                                            .arg(excerpt(clue.number)));
            }
            if (puzzle.clues.emplace(square, number).first->second != number) {
                throw InputError(place,
                                 phrase("Format", "%1 is listed twice.").arg(excerpt(clue.square)));
            }
            places.emplace(square, place);
        }
    }
    return places;
}

std::string writeClues(const Puzzle& puzzle) {
    constexpr std::size_t lineWidth = 80;
    std::vector<std::pair<Square, int>> clues(puzzle.clues.begin(), puzzle.clues.end());
    std::ranges::stable_sort(clues, {}, &std::pair<Square, int>::second);
    WordWrapper words(lineWidth);
    words.add("clues:");
    for (const auto& [square, number] : clues) {
        words.add(puzzle.board.name(square) + '=' + std::to_string(number));
    }
    return clues.empty() ? "" : std::move(words).lines();
}

} // namespace caracole
