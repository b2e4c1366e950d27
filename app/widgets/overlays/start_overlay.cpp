#include "app/widgets/overlays/start_overlay.h"

#include "app/common/wording.h"
#include "app/control/workspace.h"
#include "app/widgets/kit/appearance.h"
#include "solver/puzzles/registry.h"

namespace caracole {
namespace {

Tile tileOfProspect(const Prospect& prospect, bool isPending) {
    const QString length = prospect.length ? QString::number(*prospect.length) : QString();
    if (!prospect.isProved) {
        return unprovedTile(length, isPending);
    }
    if (prospect.isImpossible) {
        return {"×", tileFill::impossible};
    }
    return prospect.isBest ? Tile{length, tileFill::success, Tile::Border::Ring}
                           : Tile{length, tileFill::plain};
}

} // namespace

QString StartOverlay::describe(Square square) const {
    const Puzzle& puzzle = parts().workspace.puzzle();
    if (table() == nullptr || !puzzle.board.exists(square)) {
        return {};
    }
    const std::optional<Prospect> prospect = table()->prospectOf(square);
    if (!prospect) {
        return tr("This square is taken");
    }
    if (prospect->isImpossible) {
        return tr("From here: no solution");
    }
    if (!prospect->length) {
        return isWorking() ? tr("From here: still being worked out")
                           : tr("From here: not known, since the search ended first");
    }
    const QString length = lengthLabel(puzzle, *prospect->length);
    if (!prospect->isProved) {
        return tr("From here: %1 found, not proved").arg(length);
    }
    return (prospect->isBest ? tr("From here: %1, and no start is better") : tr("From here: %1"))
        .arg(length);
}

std::optional<Tile> StartOverlay::tileOn(Square square) const {
    const std::optional<Prospect> prospect = table()->prospectOf(square);
    if (!prospect) {
        return std::nullopt;
    }
    const Puzzle& puzzle = parts().workspace.puzzle();
    Tile tile = tileOfProspect(*prospect, isWorking());
    const bool hasClue = puzzle.clues.contains(square);
    // A clue steps into the corner that a badge would take, and leaves the middle free.
    tile.isBadge = puzzle.marks.contains(square) && !hasClue;
    tile.isLow = hasClue || (!puzzle.clues.empty() && puzzle.board.at(square) != letter::empty);
    return tile;
}

QString StartOverlay::conclusion() const {
    const std::optional<int> count = table()->bestCount();
    if (!count || *count == 0) {
        return count ? tr("There is no solution from any square") : QString();
    }
    const Puzzle& puzzle = parts().workspace.puzzle();
    const Traits traits = traitsOf(puzzle);
    const int best = table()->bestBound().value();
    const Message length = typeOf(puzzle).lengthText(puzzle, best);
    if (!traits.countsSquares()) {
        return translated(
            pluralPhrase("Map", "A shortest route has %1, and can start from %n square(s)")
                .arg(length)
                .count(*count));
    }
    return translated(
        (best == puzzle.board.squareCount() && !traits.mustTurn
             ? pluralPhrase("Map", "A full tour can start from %n square(s)")
             : pluralPhrase("Map", "A longest route has %1, and can start from %n square(s)")
                   .arg(length))
            .count(*count));
}

std::vector<TileLegend::Entry> StartOverlay::legend() const {
    return {{{"", tileFill::success, Tile::Border::Ring}, tr("best start")},
            {{"", currentBoardTheme().lightSquare}, tr("other start")},
            {{"×", tileFill::impossible}, translated(phrase("Map", "no solution"))},
            unprovedEntry()};
}

} // namespace caracole
