#include "solver/format/fen.h"

#include "solver/format/grid.h"
#include "solver/format/layout/margins.h"
#include "solver/format/meaning/meaning.h"
#include "solver/format/move_list.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

constexpr std::string_view fenMen = "KQRBNPkqrbnp";
constexpr std::string_view fenDigits = "0123456789";
// Some programs for chess variants write a hole as a star.
constexpr std::string_view fenCharacters = "KQRBNPkqrbnp0123456789/*";
constexpr std::size_t nowhere = std::string_view::npos;

bool isPgnTag(const Line& line) {
    return line.text.size() > 2 && line.text.starts_with('[') && ascii::isLetter(line.text[1]) &&
           line.text.ends_with("\"]");
}

/// The path of a link, from the first part that could be a rank.
std::string_view withoutSite(std::string_view word) {
    std::size_t start = word.size();
    for (std::size_t slash = word.rfind('/'); slash != nowhere && slash > 0;
         slash = word.rfind('/', slash - 1)) {
        if (word.substr(slash + 1, start - slash - 1).find_first_not_of(fenCharacters) != nowhere) {
            break;
        }
        start = slash + 1;
    }
    return word.substr(start);
}

/// Tells a position, even a damaged one, from a date or a row of a grid.
bool couldBePlacement(std::string_view word, bool hasFields) {
    const auto slashes = std::ranges::count(word, '/');
    if (word.empty() || word.starts_with('/') || word.find("//") != nowhere) {
        return false;
    }
    if (word.find_first_not_of(fenCharacters) != nowhere) {
        return slashes > 1 && word.find_first_of(".-#") == nowhere &&
               word.find_first_of(fenDigits) != nowhere && (hasFields || slashes == 7);
    }
    if (hasFields || (slashes > 0 && word.find_first_of(fenMen) != nowhere)) {
        return hasFields || slashes > 1 || word.size() > 3;
    }
    // An empty board repeats one number.
    const std::size_t period = word.find('/') + 1;
    return slashes > 1 && word.substr(period) == word.substr(0, word.size() - period);
}

/// The first field of a position on this line, or empty.
std::string_view placementIn(const Line& line) {
    constexpr std::string_view separators = " \t\"'`[]()<>{}=:,;_?&";
    if (isPgnTag(line)) {
        const std::string_view value = line.text.substr(line.text.find('"') + 1);
        return ascii::toLower(line.text.substr(1, 4)) == "fen "
                   ? withoutSpaces(value).substr(0, withoutSpaces(value).find_first_of(" \""))
                   : "";
    }
    const bool couldHoldOne = line.text.find('/') != nowhere || line.text.find(" - - ") != nowhere;
    for (std::string_view rest = couldHoldOne ? line.text : ""; !rest.empty();) {
        std::string_view word = rest.substr(0, rest.find_first_of(separators));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        word = withoutSpaces(word.starts_with("//") ? withoutSite(word) : word);
        // A full stop ends the sentence, unless the word is rows with dots in them.
        if (word.ends_with('.') && word.find('.') + 1 == word.size() &&
            word.find_first_of(fenDigits) != nowhere) {
            word.remove_suffix(1);
        }
        const bool hasFields = word.find('/') != nowhere
                                   ? rest.starts_with("w ") || rest.starts_with("b ")
                                   : rest == "w - - 0 1";
        if (couldBePlacement(word, hasFields)) {
            return word;
        }
    }
    return {};
}

loose::Row rankOf(const Line& line, std::string_view text) {
    loose::Row rank{line};
    rank.line.text = text;
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of(fenDigits), text.size());
        const std::string_view part = digits > 0 ? text.substr(0, digits) : firstCharacter(text);
        const int length = ascii::parseCount(part).value_or(1);
        if (digits == 0 && fenCharacters.find(part) == nowhere) {
            throw InputError(
                line.placeOf(part),
                phrase("Import", "\"%1\" is not a chessman of FEN.").arg(excerpt(part)));
        }
        if (length > Board::largestSide - rank.width()) {
            throw InputError(line.placeOf(part), boardTooLarge());
        }
        rank.cells.insert(rank.cells.end(), length,
                          digits > 0    ? "."
                          : part == "*" ? loose::Cell()
                                        : part);
        text.remove_prefix(part.size());
    }
    return rank;
}

loose::Layout layoutOf(const Line& line, std::string_view placement) {
    if (std::ranges::count(placement, '/') > Board::largestSide) {
        throw InputError(line.placeOf(placement), boardTooLarge());
    }
    loose::Layout layout;
    while (!placement.empty()) {
        const std::string_view text = placement.substr(0, placement.find('/'));
        if (layout.start.size() == Board::largestSide) {
            throw InputError(line.placeOf(text), boardTooLarge());
        }
        const int width = layout.start.emplace_back(rankOf(line, text)).width();
        if (const int expected = std::max(layout.start.front().width(), 1); width != expected) {
            throw InputError(line.placeOf(text), wrongRowLength(width, expected));
        }
        placement.remove_prefix(std::min(text.size() + 1, placement.size()));
    }
    return layout;
}

/// A second position on the line is the goal, if an arrow leads to it.
void readSecondPosition(Line line, std::string_view first, loose::Layout& layout,
                        Interpretation& how) {
    line.text.remove_prefix(first.data() + first.size() - line.text.data());
    const std::string_view second = placementIn(line);
    if (second.empty()) {
        return;
    }
    const std::string_view between = line.text.substr(0, second.data() - line.text.data());
    if (between.find("->") != nowhere || between.find("=>") != nowhere ||
        between.find("→") != nowhere) {
        loose::Rows goal = layoutOf(line, second).start;
        if (goal.size() == layout.start.size() && goal[0].width() == layout.start[0].width()) {
            layout.goal = std::move(goal);
            return;
        }
    }
    line.text = second;
    how.remarks.push_back(loose::skippedLine(line));
}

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

/// Moves below the only position are its solution, if one side makes them all.
void readMovetext(LineReader lines, Reading& reading, Interpretation& how) {
    LineReader moves = lines;
    std::optional<Line> line = lines.next();
    for (; line && isPgnTag(*line); line = lines.next()) {
        moves = lines;
    }
    if (!line || !isLineOfMoves(*line) || how.doubt) {
        return;
    }
    try {
        readMoveList(moves, reading);
        how.remarks.push_back(
            phrase("Import", "The moves below the board were read as a solution."));
    } catch (const InputError& error) {
        how.remarks.push_back(
            phrase("Import", "The moves below the board were skipped. %1").arg(error.cause()));
    }
}

} // namespace

bool looksLikeFen(std::string_view text) {
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next()) {
        if (isPgnTag(*line) || !placementIn(*line).empty()) {
            return true;
        }
    }
    return false;
}

std::vector<Reading> readFen(std::string_view text, const Hints& hints) {
    // A few bytes can stand for a large board, so the file's size is no limit here.
    constexpr std::size_t mostPositions = 10'000;
    constexpr int mostSquares = 4 * Board::largestSide * Board::largestSide;
    std::vector<Reading> readings;
    std::shared_ptr<Interpretation> how;
    int squares = 0;
    LineReader lines(text);
    LineReader afterLast = lines;
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view placement = placementIn(*line);
        if (placement.empty()) {
            continue;
        }
        if (readings.size() == mostPositions || squares >= mostSquares) {
            throw InputError(line->start(), phrase("Import", "A file can have at most %1 positions "
                                                             "in FEN, with %2 squares in all.")
                                                .arg(mostPositions)
                                                .arg(mostSquares));
        }
        how = std::make_shared<Interpretation>(Interpretation{Interpretation::Source::Fen});
        loose::Layout layout = layoutOf(*line, placement);
        readSecondPosition(*line, placement, layout, *how);
        const Hints ownHints = loose::keepsChessmen(hints, how->source)
                                   ? withStarsInLegend(layout, hints, *how)
                                   : hints;
        readings.push_back(loose::readSymbols(layout, ownHints, *how));
        readings.back().interpretation = how;
        squares += readings.back().puzzle.board.area();
        afterLast = lines;
    }
    if (readings.empty()) {
        throw InputError({}, phrase("Import", "This PGN has no FEN tag, so it holds no puzzle."));
    }
    if (readings.size() == 1) {
        readMovetext(afterLast, readings.front(), *how);
    }
    return readings;
}

} // namespace caracole
