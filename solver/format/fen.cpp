#include "solver/format/fen.h"

#include "solver/format/chess/fen_lines.h"
#include "solver/format/chess/game_moves.h"
#include "solver/format/chess/placement.h"
#include "solver/format/chess/surroundings.h"
#include "solver/format/genre.h"
#include "solver/format/grid.h"
#include "solver/format/meaning/meaning.h"
#include "solver/format/move_list.h"
#include "solver/format/moves/coordinates.h"

#include <algorithm>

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
    for (loose::Rows* grid : {&layout.start, &layout.goal}) {
        for (loose::Row& rank : *grid) {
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
    loose::Layout layout{.start = ranksOf(passage.start.line, passage.placement)};
    if (passage.goalLine) {
        const Line& line = passage.goalLine->line;
        layout.goal = ranksOf(line, passage.goal);
        if (layout.goal.size() != layout.start.size() ||
            layout.goal[0].width() != layout.start[0].width()) {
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

/// For moves that are illegal: bare squares may have been meant as a list, in no order.
bool couldBeTargets(const Line& line, const Reading& reading) {
    const Puzzle& puzzle = reading.puzzle;
    const std::optional<Square> walker = menOf(puzzle).walkerOn(puzzle.board);
    const bool areBare = line.text.find_first_of("-.>KQRBN→") == std::string_view::npos;
    return areBare && walker && !line.text.starts_with(puzzle.board.name(*walker));
}

/// Returns whether the lines are moves, even if they turn out to be no solution.
bool readMovesBelow(const Passage& passage, Reading& reading, Interpretation& how) {
    const std::optional<Line> first = LineReader(passage.below).next();
    if (!first || how.doubt) {
        return false;
    }
    if (const std::optional<Movetext> game = Movetext::of(passage.below)) {
        readGameMoves(*game, passage.placement, reading, how);
        return true;
    }
    try {
        if (isLineOfMoves(*first)) {
            readMoveList(passage.below, reading);
        } else if (!readCoordinates(passage.below, Expecting::Anything, reading, how)) {
            return false;
        }
    } catch (const InputError& error) {
        how.remarks.push_back(
            phrase("Import", "The moves below the board were skipped. %1").arg(error.cause()));
        return false;
    }
    if (reading.illegalMove && couldBeTargets(*first, reading)) {
        reading.puzzle.solution = {};
        reading.illegalMove.reset();
        return false;
    }
    how.remarks.push_back(phrase("Import", "The moves below the board were read as a solution."));
    return true;
}

Reading readPassage(const Passage& passage, const Hints& hints, Interpretation& how) {
    Reading reading = readBoard(passage, hints, how);
    Surroundings around(reading.puzzle, how);
    const auto lookAt = [&](Line line, std::string_view part) {
        line.text = part;
        around.lookAtWords(line);
    };
    const Line& line = passage.start.line;
    const Line& last = passage.goalLine ? passage.goalLine->line : line;
    lookAt(line, textBefore(passage.placement, line));
    lookAt(last,
           afterFenFields(textAfter(passage.goalLine ? passage.goal : passage.placement, last)));
    around.lookAtLines(passage.above);
    if (!readMovesBelow(passage, reading, how)) {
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
    constexpr int mostPositions = 10'000;
    constexpr int mostSquares = 4 * Board::largestSide * Board::largestSide;
    if (positions_ == mostPositions || squares_ >= mostSquares) {
        throw InputError(next.start(), phrase("Import", "A file can have at most %1 positions "
                                                        "in FEN, with %2 squares in all.")
                                           .arg(mostPositions)
                                           .arg(mostSquares));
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
