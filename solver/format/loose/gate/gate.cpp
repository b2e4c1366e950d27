#include "solver/format/loose/gate/gate.h"

#include "solver/format/grid.h"
#include "solver/format/loose/cells/tally.h"
#include "solver/format/loose/cells/words.h"
#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole::loose {
namespace {

enum class Likeness { None, SameKinds, SamePieces, Exchanged };

std::unordered_map<Cell, int> piecesIn(const Rows& grid) {
    Tally symbols(grid);
    std::erase_if(symbols.counts, [](const auto& kind) { return isGround(kind.first); });
    return std::move(symbols.counts);
}

/// Whether two kinds of piece have changed places, and nothing else.
bool areExchanged(const Rows& start, const Rows& goal, Cell one, Cell other) {
    const auto becomes = [&](Cell cell, Cell later) {
        return later == (cell == one ? other : cell == other ? one : cell);
    };
    return std::ranges::equal(start, goal, [&](const Row& row, const Row& later) {
        return std::ranges::equal(row.cells, later.cells, becomes);
    });
}

/// How much the first and the last grid look like positions of one puzzle.
Likeness likenessOf(const std::vector<Rows>& grids) {
    const auto first = piecesIn(grids.front());
    const auto last = piecesIn(grids.back());
    // Routes need not be of one size, and a program may print its empty board first.
    const auto isRoute = [](const auto& pieces) {
        return pieces.contains("1") && pieces.contains("2") && pieces.size() > 4;
    };
    if (isRoute(last) && (first.empty() || isRoute(first))) {
        return Likeness::SameKinds;
    }
    if (first.empty() || last.empty()) {
        return Likeness::None;
    }
    if (first.size() == 2 && last.size() == 2 &&
        areExchanged(grids.front(), grids.back(), first.begin()->first,
                     std::next(first.begin())->first)) {
        return Likeness::Exchanged;
    }
    const auto hasAll = [](const auto& more, const auto& fewer) {
        return std::ranges::all_of(fewer,
                                   [&](const auto& kind) { return more.contains(kind.first); });
    };
    // In a capture the pieces dwindle from one grid to the next, and on a tour the numbers grow.
    const bool isSeries = grids.size() > 2 && grids[0].size() == grids[1].size();
    const int inclusions = (hasAll(first, last) ? 1 : 0) + (hasAll(last, first) ? 1 : 0);
    return first == last                      ? Likeness::SamePieces
           : inclusions >= (isSeries ? 1 : 2) ? Likeness::SameKinds
                                              : Likeness::None;
}

/// How plausible a layout of several grids is. The weaker its seam, the more alike they must be.
using Support = std::optional<std::pair<Seam, Likeness>>;

Support supportFor(const Layout& layout) {
    if (!layout.hasGoal()) {
        return std::nullopt;
    }
    const Likeness likeness = likenessOf(layout.grids);
    const Row& first = layout.start().front();
    const int rows = static_cast<int>(std::min(layout.start().size(), layout.grids.back().size()));
    const int side = std::min(rows, first.width());
    bool isPlausible = true;
    if (layout.seam == Seam::Nothing) {
        isPlausible = side > 2 && likeness == Likeness::Exchanged;
    } else if (layout.seam == Seam::Blanks) {
        isPlausible =
            side > 1 && likeness >= (side > 2 ? Likeness::SamePieces : Likeness::Exchanged);
    } else if (layout.seam <= Seam::Space) {
        const bool areSideBySide = first.line.number == layout.grids[1].front().line.number;
        if (likeness == Likeness::None && !areSideBySide && side > 2 && 2 * rows > first.width() &&
            layout.start().size() == layout.grids.back().size()) {
            return Support({Seam::Blanks, likeness}); // two boards, or a stray blank line
        }
        isPlausible = likeness != Likeness::None && (rows > 1 || areSideBySide);
    }
    return isPlausible ? Support({layout.seam, likeness}) : std::nullopt;
}

/// The rows are one grid, unless something keeps them apart that could be no part of a board.
Layout likeliest(std::vector<Layout> proposals, const Hints& hints, Interpretation& how) {
    std::vector<Support> support;
    std::ranges::transform(proposals, std::back_inserter(support), supportFor);
    const auto best = std::ranges::max_element(support);
    const Support strongest = *best;
    const Place place = proposals.front().start().front().line.start();
    const Message oneOrTwo = phrase("Import", "This could be one board, or a start and its goal. "
                                              "For two grids, write an arrow between them.");
    if (!strongest) {
        return std::move(proposals.front());
    }
    if (strongest->first > Seam::Blanks) {
        // An arrow on a line of its own speaks first for the grids above and below it.
        if (std::ranges::count(support, strongest) > 1 && strongest->first != Seam::Arrow) {
            how.raise(Doubt::About::Text, place,
                      phrase("Import", "These grids could stand side by side, or one above the "
                                       "other. Write \"Goal:\" above the second, or an arrow "
                                       "within a row."));
        }
        return std::move(proposals[best - support.begin()]);
    }
    // A type settles it as one board, but blank cells in its middle take a legend.
    if (strongest->first == Seam::Blanks && !Tally(proposals.front().start()).has("")) {
        how.raise(Doubt::About::Text, proposals[best - support.begin()].grids[1][0].line.start(),
                  phrase("Import", "A second grid may begin here. For one board, delete the blank "
                                   "line. For a start and its goal, write an arrow on it."));
    } else if (hints.legend.empty() && (hints.type.empty() || strongest->first == Seam::Blanks)) {
        how.raise(hints.type.empty() ? Doubt::About::Type : Doubt::About::Legend, place, oneOrTwo);
    } else {
        how.remarks.push_back(oneOrTwo);
    }
    return std::move(proposals.front());
}

std::optional<Message> whyPointless(const Puzzle& puzzle) {
    const PuzzleType& type = typeOf(puzzle);
    if (type.goal(puzzle) && !puzzle.board.findFirst(letter::empty)) {
        return phrase("Import",
                      "As it was read, the board has no empty square, so nothing can move.");
    }
    if (!type.traits(puzzle).countsSquares() && type.newGame(puzzle)->isSolved()) {
        return phrase("Import", "As it was read, the puzzle leaves nothing to do.");
    }
    return std::nullopt;
}

} // namespace

Layout decideLayout(const Sheet& sheet, std::vector<Layout> proposals, const Hints& hints,
                    Interpretation& how) {
    Layout layout = likeliest(std::move(proposals), hints, how);
    for (Rows& grid : layout.grids) {
        accountForGaps(grid, sheet.ruling, hints, how);
        if (const Row& first = grid.front(); first.width() > Board::largestSide) {
            throw InputError(first.placeOf(first.cells[Board::largestSide]), boardTooLarge());
        }
    }
    accountForText(sheet, layout, hints, how);
    return layout;
}

void requireOneSize(const Layout& layout) {
    const Row& first = layout.start().front();
    for (const Rows& grid : layout.grids) {
        if (grid.size() == layout.start().size() && grid.front().width() == first.width()) {
            continue;
        }
        if (layout.grids.size() > 2) {
            throw InputError(layout.grids[2].front().line.start(), thirdGrid());
        }
        throw InputError(grid.front().line.start(),
                         phrase("Import", "A second grid begins here, but it cannot be the "
                                          "goal, since its size differs from the first one's."));
    }
}

void admit(std::vector<Reading>& readings, const Hints& hints) {
    for (Reading& reading : readings) {
        Interpretation* how = reading.interpretation.get();
        if (how == nullptr) {
            continue;
        }
        if (how->source != Interpretation::Source::MoveList && !how->isCertain &&
            !reading.unfinished) {
            if (std::optional<Message> why = whyPointless(reading.puzzle)) {
                how->raise(Doubt::About::Legend, how->place, std::move(*why));
            }
        }
        // A user can be shown one doubtful reading, but not many.
        if (how->doubt && (!hints.allowsDoubt || readings.size() > 1)) {
            throw Doubt(*how->doubt);
        }
    }
}

} // namespace caracole::loose
