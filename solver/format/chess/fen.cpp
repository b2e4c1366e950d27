#include "solver/format/chess/fen.h"

#include "solver/format/book.h"
#include "solver/format/chess/fen_lines.h"
#include "solver/format/chess/game_moves.h"
#include "solver/format/chess/placement.h"
#include "solver/format/chess/surroundings.h"
#include "solver/format/genre.h"
#include "solver/format/grid.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/meaning/meaning.h"
#include "solver/format/moves/coordinates.h"
#include "solver/format/moves/move_list.h"
#include "solver/format/moves/number_pairs.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

/// A position, any goal, and all that is written about it.
struct Passage {
    FenLine start;
    std::string_view placement;
    std::optional<FenLine> goalLine{};
    std::string_view goal{};
    /// Only the first position has lines above it.
    LineReader above{{}};
    LineReader below{{}};
};

/// A `*` is a hole, but among real chessmen it could be taken for a star. So there it is a symbol
/// of the legend, where people see it and can change it.
Hints withStarsInLegend(loose::Layout& layout, Hints hints, Interpretation& how) {
    constexpr std::string_view star = "*";
    bool hasStar = false;
    for (loose::Rows& grid : layout.grids) {
        for (loose::Row& rank : grid) {
            hasStar = hasStar || std::ranges::any_of(rank.cells, loose::isMissing);
            std::ranges::replace_if(rank.cells, loose::isMissing, star);
        }
    }
    if (hasStar && std::ranges::count(hints.legend, star, &Meaning::symbol) == 0) {
        hints.legend.push_back({std::string(star), letter::hole});
        how.remarks.push_back(phrase("Import", "In FEN, \"*\" is a hole, unless the legend makes "
                                               "it a star."));
    }
    return hints;
}

std::string_view textAfter(std::string_view part, const Line& line) {
    return {part.data() + part.size(), line.text.data() + line.text.size()};
}

std::string_view textBefore(std::string_view part, const Line& line) {
    return {line.text.data(), part.data()};
}

/// A second position on the line is the goal, if an arrow or a caption leads to it.
void findGoalOnLine(Passage& passage) {
    const std::string_view rest = afterFenFields(textAfter(passage.placement, passage.start.line));
    const std::string_view second = placementIn(rest);
    if (!second.empty() && leadsToGoal({rest.data(), second.data()})) {
        passage.goalLine = passage.start;
        passage.goal = second;
    }
}

Reading readBoard(const Passage& passage, const Hints& hints, Interpretation& how) {
    loose::Layout layout{{ranksOf(passage.start.line, passage.placement)}};
    if (passage.goalLine) {
        const Line& line = passage.goalLine->line;
        const loose::Rows& goal = layout.grids.emplace_back(ranksOf(line, passage.goal));
        if (goal.size() != layout.start().size() || goal[0].width() != layout.start()[0].width()) {
            throw InputError(line.placeOf(passage.goal),
                             phrase("Import", "This goal has another size than its start."));
        }
    }
    if (passage.start.wasBroken || (passage.goalLine && passage.goalLine->wasBroken)) {
        how.remarks.push_back(
            phrase("Import", "A space or line break inside the position was closed up."));
    }
    const Hints ownHints =
        loose::keepsChessmen(hints, how.source) ? withStarsInLegend(layout, hints, how) : hints;
    Reading reading = loose::readSymbols(layout, ownHints, how);
    const auto has = [&](char man) {
        return passage.placement.find(man) != std::string_view::npos;
    };
    if (hints.type.empty() && genreOf(reading.puzzle.type) == Genre::Hunt && has('k') &&
        (how.isChess || has('K'))) {
        how.remarks.push_back(phrase("Import", "FEN states no task, so this capture puzzle is a "
                                               "guess. Caracole does not look for checkmate."));
    }
    return reading;
}

/// For moves that are illegal: they may have been meant as a list of squares in no order, or as the
/// task, as in "From a1 to h8".
bool couldBeTargets(const Line& line, const Reading& reading) {
    const Puzzle& puzzle = reading.puzzle;
    const std::optional<Square> walker = menOf(puzzle).walkerOn(puzzle.board);
    const bool areBare = line.text.find_first_of("-.>KQRBN→") == std::string_view::npos;
    return (areBare && walker && !line.text.starts_with(puzzle.board.name(*walker))) ||
           (puzzle.solution.moves.size() == 1 && loose::hasProse(line.text));
}

/// Returns whether the lines are moves, even if they turn out to be no solution.
bool readMovesAfter(const LineReader& lines, std::string_view placement, Reading& reading,
                    Interpretation& how) {
    const std::optional<Line> first = LineReader(lines).next();
    if (!first || how.doubt) {
        return false;
    }
    if (const std::optional<Movetext> game = Movetext::of(lines)) {
        readGameMoves(*game, placement, reading, how);
        return true;
    }
    try {
        if (isLineOfMoves(*first)) {
            readMoveList(lines, reading);
        } else if (!readCoordinates(lines, Expecting::Anything, reading, how)) {
            return false;
        }
    } catch (const InputError& error) {
        how.remarks.push_back(skippedMoves(error));
        reading.forgetMoves();
        return false;
    }
    if (reading.illegalMove && couldBeTargets(*first, reading)) {
        how.remarks.push_back(skippedMoves(*reading.illegalMove));
        reading.forgetMoves();
        return false;
    }
    how.remarks.push_back(
        phrase("Import", "The moves after the position were read as a solution."));
    return true;
}

/// What follows a position and its fields on their line. The operations of EPD, such as
/// "bm Nf3;", are about a game and count as fields.
Line restOfLine(const Passage& passage) {
    Line rest = passage.goalLine.value_or(passage.start).line;
    rest.text =
        afterFenFields(textAfter(passage.goalLine ? passage.goal : passage.placement, rest));
    for (std::string_view after = rest.text;
         loose::isAmong(takeCharacter(after), ", ; | \" ' ` ” ’");) {
        rest.text = after;
    }
    rest.text = withoutSpaces(rest.text);
    std::string_view words = rest.text;
    if (rest.text.ends_with(';') && loose::isAmong(takeWord(words), "am bm pm pv sm id")) {
        rest.text.remove_prefix(rest.text.size());
    }
    return rest;
}

/// Drops words such as "My solution is". After any others, squares could be targets.
Line withoutAnnouncement(const Line& line) {
    Line after = line;
    bool isAnnounced = false;
    for (std::string_view rest = line.text; !rest.empty(); after.text = withoutSpaces(rest)) {
        Line word = line;
        word.text = takeWord(rest);
        if (word.text.starts_with("1.") || word.text.find_first_of("([{") == 0 ||
            isLineOfMoves(word)) {
            break;
        }
        std::string_view letters = word.text;
        const std::string bare = ascii::toLower(takeBareWord(letters));
        const bool links = loose::isAmong(bare, "is was in moves") || !loose::hasProse(bare);
        isAnnounced = loose::isAmong(bare, "solution answer") || (isAnnounced && links);
    }
    return isAnnounced ? after : line;
}

/// The part of a line and the lines below it as one text, in which each word keeps its place.
std::string textFrom(const Line& first, LineReader below) {
    std::string text(first.start().column - 1, ' ');
    text.append(first.text);
    int number = first.number;
    while (const std::optional<Line> line = below.next()) {
        text.append(line->number - std::exchange(number, line->number), '\n').append(line->whole);
    }
    return text;
}

/// Whether the rest of a position's line has moves, and not a lone square or a stray rank.
bool beginsMoves(const Line& rest, const Board& board) {
    const std::optional<Square> square = parseSquare(rest.text, board.rows());
    const bool isRank = isAllRanks(rest.text) && widthOfRank(rest.text) == board.columns();
    return !isRank && !(square && board.contains(*square)) &&
           (isLineOfMoves(rest) || numberPairsIn(LineReader(rest.text)).areMarked);
}

Reading readPassage(const Passage& passage, const Hints& hints, Interpretation& how) {
    Reading reading = readBoard(passage, hints, how);
    Surroundings around(reading.puzzle, how);
    Line before = passage.start.line;
    before.text = textBefore(passage.placement, before);
    around.lookAtWords(before);
    around.lookAtLines(passage.above);

    const Line rest = restOfLine(passage);
    const bool movesBeginThere = beginsMoves(withoutAnnouncement(rest), reading.puzzle.board);
    LineReader below = passage.below;
    const Line first = movesBeginThere ? rest : below.next().value_or(Line());
    const std::string moves = textFrom(withoutAnnouncement(first), below);
    const bool areMoves =
        readMovesAfter(LineReader(moves, first.number - 1), passage.placement, reading, how);
    if (!areMoves || !movesBeginThere) {
        around.lookAtWords(rest);
    }
    if (!areMoves) {
        around.lookAtLines(passage.below);
    }
    around.doubtSquares();
    return reading;
}

/// The lines of a text from where one reader stands to where a later one does.
LineReader linesBetween(std::string_view text, LineReader from, const LineReader& to) {
    const std::optional<Line> first = from.next();
    const char* end = text.data() + text.size() - to.size();
    return first && first->whole.data() < end
               ? LineReader({first->whole.data(), end}, first->number - 1)
               : LineReader({});
}

/// Whether all that stands between two positions is an arrow or a caption such as "Goal:".
bool isGoalOf(const Passage& start, const Passage& next) {
    if (start.goalLine || next.goalLine ||
        leadsToGoal(textBefore(start.placement, start.start.line))) {
        return false;
    }
    std::string between(afterFenFields(textAfter(start.placement, start.start.line)));
    LineReader lines = start.below;
    between.append(" ").append(lines.next().value_or(Line()).text);
    between.append(" ").append(textBefore(next.placement, next.start.line));
    return !lines.next() && isGoalCaption(between);
}

/// Two lines that make one square board, with fields only after the second, may lack a slash.
void doubtHalves(const Passage& upper, const Passage& lower) {
    const auto ranks = [](const Passage& half) {
        return std::ranges::count(half.placement, '/') + (half.placement.ends_with('/') ? 0 : 1);
    };
    const auto width = [](const Passage& half) {
        return widthOfRank(half.placement.substr(0, half.placement.find('/')));
    };
    const auto hasFields = [](const Passage& half) {
        const std::string_view rest = textAfter(half.placement, half.start.line);
        return afterFenFields(rest) != rest;
    };
    if (width(upper) == width(lower) && ranks(upper) + ranks(lower) == width(upper) &&
        !hasFields(upper) && hasFields(lower)) {
        throw Doubt(Doubt::About::Text, lower.start.line.start(),
                    phrase("Import", "Line %1 could be the rest of the position above it. Join the "
                                     "two with \"/\", or write \"w\" after each.")
                        .arg(lower.start.line.number));
    }
}

} // namespace

void PositionCount::requireRoom(const Line& next) const {
    if (positions_ == Book::mostPuzzles || squares_ >= Book::mostSquares) {
        throw InputError(next.start(), phrase("Import", "A file can have at most %1 positions "
                                                        "in FEN, with %2 squares in all.")
                                           .arg(Book::mostPuzzles)
                                           .arg(Book::mostSquares));
    }
}

void PositionCount::add(const Reading& reading) {
    ++positions_;
    squares_ += reading.puzzle.board.area();
}

bool looksLikeFen(std::string_view text) {
    LineReader lines(text);
    while (const std::optional<FenLine> next = takeFenLine(lines)) {
        if (!placementIn(next->line.text).empty()) {
            return !Movetext::of(LineReader(text)); // which may have one in a comment
        }
    }
    return false;
}

std::vector<Reading> readFen(std::string_view text, const Hints& hints) {
    std::vector<Reading> readings;
    PositionCount count;
    const auto read = [&](const Passage& passage) {
        count.requireRoom(passage.start.line);
        Interpretation how{Interpretation::Source::Fen};
        count.add(readings.emplace_back(readPassage(passage, hints, how)));
        readings.back().interpretation = std::make_shared<Interpretation>(std::move(how));
    };
    std::optional<Passage> open;
    LineReader lines(text);
    LineReader gapStart = lines;
    LineReader gapEnd = lines;
    for (; const std::optional<FenLine> line = takeFenLine(lines); gapEnd = lines) {
        Passage next{*line, placementIn(line->line.text)};
        if (next.placement.empty()) {
            continue;
        }
        findGoalOnLine(next);
        (open ? open->below : next.above) = linesBetween(text, gapStart, gapEnd);
        gapStart = lines;
        if (open && isGoalOf(*open, next)) {
            open->goalLine = next.start;
            open->goal = next.placement;
            continue;
        }
        if (open) {
            doubtHalves(*open, next);
            read(*open);
        }
        const bool isFirst = !open;
        open = next;
        if (isFirst && Movetext::of(lines)) {
            break; // what looks like another position is in a comment
        }
    }
    if (!open) {
        throw InputError({}, phrase("Import", "There is no position in FEN here."));
    }
    open->below = gapStart;
    read(*open);
    return readings;
}

Reading readFenTag(const Line& value, const Hints& hints, Interpretation& how) {
    const FenLine line = closedUp(value);
    std::string_view words = line.line.text;
    const Passage passage{line, takeWord(words)};
    if (passage.placement.empty()) {
        throw InputError(value.start(), phrase("Import", "There is no position in FEN here."));
    }
    return readPassage(passage, hints, how);
}

} // namespace caracole
