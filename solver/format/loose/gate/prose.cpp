#include "solver/format/genre.h"
#include "solver/format/loose/cells/rows.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/gate/gate.h"
#include "solver/format/loose/layout/captions.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <array>

namespace caracole::loose {
namespace {

/// What a legend in words may call a symbol, and the letters that would bear it out.
struct Gloss {
    std::string_view words;
    std::string_view letters;
};

constexpr std::array glosses = {
    Gloss{"empty free open vacant square squares", "."},
    Gloss{"blocked hole holes wall walls obstacle obstacles removed missing no", "#pK"},
    Gloss{"end finish last exit", ""},
};

class Listener {
public:
    Listener(const Sheet& sheet, const Puzzle& puzzle, const Hints& hints, Interpretation& how)
        : puzzle_(puzzle), hints_(hints), how_(how), men_(menOf(puzzle)),
          hasBlockers_(puzzle.board.count("pK") > 0), isPlain_(puzzle.board.count("#pK") == 0),
          hasWalker_(men_.walkerOn(puzzle.board).has_value()) {
        for (const Row& row : sheet.rows) {
            if (hasProse(row.line.text)) {
                prose_.push_back(wordsOf(row.line));
            }
        }
        namesKnight_ = std::ranges::any_of(
            prose_, [](const Row& row) { return mentions(row, "knight knights horse horses"); });
    }

    void listen() const {
        const auto row = std::ranges::find_if(prose_, [&](const Row& words) {
            const bool isTask = how_.source != Interpretation::Source::StepNumbers;
            return setsRule(words.line) || contradictsLegend(words) ||
                   (isTask && (namesOtherPiece(words) || asksForMore(words)));
        });
        if (row != prose_.end()) {
            how_.raise(Doubt::About::Text, row->line.start(),
                       phrase("Import", "Line %1, \"%2\", says something that a bare grid cannot. "
                                        "Delete it, and set that rule or piece after reading.")
                           .arg(row->line.number)
                           .arg(excerpt(row->line.text)));
        }
    }

private:
    static bool mentions(const Row& words, std::string_view choices) {
        return std::ranges::any_of(words.cells,
                                   [&](Cell word) { return isWordAmong(word, choices); });
    }

    /// "limit: 5" would be obeyed in a puzzle file, and "Last square: h8" is meant to be.
    static bool setsRule(const Line& line) {
        const std::size_t sign = line.text.find_first_of(":=");
        if (sign >= line.text.size() - 1) {
            return false;
        }
        const std::string key = ascii::toLower(withoutSpaces(line.text.substr(0, sign)));
        const std::string_view value = withoutSpaces(line.text.substr(sign + 1));
        const auto hasOption = [&](const auto& type) {
            return type->description().option(key) != nullptr;
        };
        return std::ranges::any_of(puzzleTypes(), hasOption) ||
               (value.size() <= 3 && parseSquare(value, 1));
    }

    /// "x = blocked", where the x was read as a pawn.
    bool contradictsLegend(const Row& words) const {
        for (int sign = 1; sign + 1 < words.width() && hints_.legend.empty(); ++sign) {
            const auto meant =
                std::ranges::find(how_.legend, words.cells[sign - 1], &Meaning::symbol);
            if (words.cells[sign] != "=" || meant == how_.legend.end()) {
                continue;
            }
            const Cell name = words.cells[sign + 1];
            const auto isBelied = [&](const Gloss& given) {
                return isWordAmong(name, given.words) &&
                       given.letters.find(meant->letter) == std::string_view::npos;
            };
            const bool isMover = men_.is(meant->letter, Role::Mover);
            if (std::ranges::any_of(glosses, isBelied) ||
                (isMover && movesAsKnight() && isOtherPiece(name))) {
                return true;
            }
        }
        return false;
    }

    static bool isOtherPiece(Cell word) {
        return isWordAmong(word, "rook rooks bishop bishops queen queens king kings wazir wazirs "
                                 "ferz camel camels zebra zebras giraffe giraffes");
    }

    /// Whether the knight was taken for want of any sign of another piece.
    bool movesAsKnight() const {
        return !hints_.piece && !how_.isChess && !puzzle_.options.contains("piece") &&
               typeOf(puzzle_).description().option("piece") != nullptr;
    }

    /// Where blockers stand, or a knight is named too, the other piece may be one of those.
    bool namesOtherPiece(const Row& words) const {
        const bool couldBeBlocker = namesKnight_ || hasBlockers_;
        return movesAsKnight() && !couldBeBlocker && std::ranges::any_of(words.cells, isOtherPiece);
    }

    bool asksForMore(const Row& words) const {
        if (mentions(words, "not no need open without")) {
            return false;
        }
        const Genre genre = genreOf(puzzle_.type);
        const bool lacksStart =
            visitsOnce(genre) && isPlain_ && puzzle_.clues.empty() && !hasWalker_;
        return (genre == Genre::Tour && mentions(words, "closed")) ||
               (genre == Genre::Exchange && mentions(words, "alternate alternately alternating")) ||
               (isPlain_ && mentions(words, "is are") && mentions(words, "blocked removed")) ||
               (lacksStart && mentions(words, "corner centre center"));
    }

    const Puzzle& puzzle_;
    const Hints& hints_;
    Interpretation& how_;
    Men men_;
    bool hasBlockers_;
    /// Whether it has neither blockers nor holes.
    bool isPlain_;
    bool hasWalker_;
    Rows prose_;
    bool namesKnight_ = false;
};

/// "Goal: Wc3 Bc1", or a caption whose grid was lost.
void doubtUnreadGoal(const Sheet& sheet, Interpretation& how) {
    for (const Row& row : sheet.rows) {
        const std::size_t colon = row.line.text.find(':');
        const Caption caption = colon == std::string_view::npos ? Caption() : Caption(row.line);
        if (caption.namesOnlyGoal() && caption.isBare &&
            !labelNumber(withoutSpaces(row.line.text.substr(colon + 1)))) {
            how.raise(Doubt::About::Text, row.line.start(),
                      phrase("Import", "Line %1 names a goal, but none was read. Draw it in the "
                                       "same way as the start, or delete the line.")
                          .arg(row.line.number));
        }
    }
}

/// "Easy" and "Hard", or "Puzzle 1" and "Puzzle 2", head two puzzles rather than one.
void doubtLikeHeadings(const Sheet& sheet, const Layout& layout, Interpretation& how) {
    std::array<Caption, 2> headings;
    Place place;
    for (const Row& row : sheet.rows) {
        if (row.hasWording() && row.isAbove(layout.grids[1].front())) {
            headings[row.isAbove(layout.start().front()) ? 0 : 1] = Caption(row.line);
            place = row.line.start();
        }
    }
    if (layout.seam == Seam::Words && headings[0].words == headings[1].words &&
        headings[0].words > 0 && std::ranges::none_of(headings, &Caption::namesGrid) &&
        !headings[1].isLink) {
        how.raise(Doubt::About::Text, place,
                  phrase("Import", "These could be two puzzles, or a start and its goal. Give one "
                                   "puzzle at a time, or write \"Goal:\" above the second grid."));
    }
}

} // namespace

void accountForProse(const Sheet& sheet, const Layout& layout, const Puzzle& puzzle,
                     const Hints& hints, Interpretation& how) {
    Listener(sheet, puzzle, hints, how).listen();
    if (puzzle.goal) {
        doubtLikeHeadings(sheet, layout, how);
    } else if (!layout.hasGoal() && how.source == Interpretation::Source::LooseGrid) {
        doubtUnreadGoal(sheet, how);
    }
}

} // namespace caracole::loose
