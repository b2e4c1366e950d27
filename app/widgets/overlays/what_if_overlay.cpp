#include "app/widgets/overlays/what_if_overlay.h"

#include "app/common/wording.h"
#include "app/control/workspace.h"
#include "app/render/board_theme.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <cstdlib>

namespace caracole {
namespace {

using Kind = HoleEffect::Kind;

QString signedText(int difference) {
    const QString sign = difference > 0 ? "+" : "−";
    return difference == 0 ? "0" : sign + QString::number(std::abs(difference));
}

/// Orange for longer and blue for shorter, deeper for a greater change. No change stays faint.
QColor colourOfDifference(int difference) {
    const double depth = std::min(1.0, (std::abs(difference) - 1) / 7.0);
    if (difference > 0) {
        return blended(QColor(0xf7a23b), QColor(0xb8430b), depth);
    }
    return difference < 0 ? blended(QColor(0x8fbdea), QColor(0x1c4f9c), depth) : tileFill::plain;
}

Tile tileOfEffect(const HoleEffect& effect, bool isPending, bool hasOneLength = false) {
    const auto valued = [&](const QString& text, const QColor& fill) {
        return effect.isProved ? Tile{text, fill} : unprovedTile(text, isPending);
    };
    switch (effect.kind) {
    case Kind::Change:
        return valued(hasOneLength ? "✓" : signedText(effect.difference),
                      colourOfDifference(effect.difference));
    case Kind::BecomesPossible:
        return valued("✓" + QString::number(effect.length), tileFill::success);
    case Kind::Impossible:
        return {"×", tileFill::impossible};
    case Kind::StillImpossible:
        return {"×", QColor(0x77706a)};
    case Kind::Unknown:
        break;
    }
    return unprovedTile({}, isPending);
}

Message describeEffect(const HoleEffect& effect, bool isPending, const Puzzle& puzzle) {
    const Message length = typeOf(puzzle).lengthText(puzzle, effect.length);
    const std::string difference = signedText(effect.difference).toStdString();
    switch (effect.kind) {
    case Kind::Change:
        if (traitsOf(puzzle).hasOneLength) {
            return phrase("WhatIf", "As a hole: it can still be solved");
        }
        if (!effect.isProved) {
            return phrase("WhatIf", "As a hole: %1 found (%2), not proved")
                .arg(length)
                .arg(difference);
        }
        return effect.difference == 0
                   ? phrase("WhatIf", "As a hole: still %1").arg(length)
                   : phrase("WhatIf", "As a hole: %1 (%2)").arg(length).arg(difference);
    case Kind::BecomesPossible:
        return (effect.isProved
                    ? phrase("WhatIf", "As a hole: becomes possible, in %1")
                    : phrase("WhatIf", "As a hole: becomes possible, in %1 (not proved best)"))
            .arg(length);
    case Kind::Impossible:
        return phrase("WhatIf", "As a hole: no solution");
    case Kind::StillImpossible:
        return phrase("WhatIf", "As a hole: still no solution");
    case Kind::Unknown:
        break;
    }
    return isPending ? phrase("WhatIf", "As a hole: still being worked out")
                     : phrase("WhatIf", "As a hole: not known, since the search ended first");
}

} // namespace

QString WhatIfOverlay::describe(Square square) const {
    const Puzzle& puzzle = parts().workspace.puzzle();
    if (table() == nullptr || !puzzle.board.exists(square)) {
        return {};
    }
    const std::optional<HoleEffect> effect = table()->effectOn(square);
    return effect ? translated(describeEffect(*effect, isWorking(), puzzle))
                  : tr("The puzzle needs this square");
}

std::optional<Tile> WhatIfOverlay::tileOn(Square square) const {
    const std::optional<HoleEffect> effect = table()->effectOn(square);
    return effect
               ? std::optional(tileOfEffect(*effect, isWorking(), table()->traits().hasOneLength))
               : std::nullopt;
}

QString WhatIfOverlay::conclusion() const {
    return table()->provedCount() == std::ssize(table()->freeSquares())
               ? tr("If a square became a hole")
               : QString();
}

std::vector<TileLegend::Entry> WhatIfOverlay::legend() const {
    const auto proved = [](Kind kind, int difference = 0) {
        return tileOfEffect({.kind = kind, .difference = difference, .isProved = true}, false);
    };
    if (traitsOf(parts().workspace.puzzle()).hasOneLength) {
        return {{{"✓", proved(Kind::Change).fill}, tr("can still be solved")},
                {proved(Kind::Impossible), translated(phrase("Map", "no solution"))},
                unprovedEntry()};
    }
    return {{proved(Kind::Change), tr("same")},
            {proved(Kind::Change, 2), tr("longer")},
            {proved(Kind::Change, -2), tr("shorter")},
            {proved(Kind::Impossible), translated(phrase("Map", "no solution"))},
            unprovedEntry(),
            {{"✓", proved(Kind::BecomesPossible).fill}, tr("becomes possible")}};
}

} // namespace caracole
