#include "app/widgets/overlays/hole_effects.h"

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
    return difference < 0 ? blended(QColor(0x8fbdea), QColor(0x1c4f9c), depth)
                          : QColor(251, 248, 241, 110);
}

} // namespace

QColor colourOfEffect(const HoleEffect& effect) {
    if (!effect.isProved) {
        return {255, 255, 255, effect.kind == Kind::Unknown ? 50 : 90};
    }
    switch (effect.kind) {
    case Kind::Change:
        return colourOfDifference(effect.difference);
    case Kind::BecomesPossible:
        return {0x1d7a4a};
    case Kind::StillImpossible:
        return {0x77706a};
    default:
        return {0x33282a};
    }
}

Tile tileOfEffect(const HoleEffect& effect, bool isPending) {
    const QColor fill = colourOfEffect(effect);
    const QString doubt = effect.isProved ? "" : "?";
    const auto border = effect.isProved ? Tile::Border::None : Tile::Border::Dashed;
    switch (effect.kind) {
    case Kind::Change:
        return {signedText(effect.difference) + doubt, fill, border};
    case Kind::BecomesPossible:
        return {"✓" + QString::number(effect.length) + doubt, fill, border};
    case Kind::Impossible:
    case Kind::StillImpossible:
        return {"×", fill};
    case Kind::Unknown:
        break;
    }
    return isPending ? Tile{"…", fill} : Tile{doubt, fill, border};
}

Message describeEffect(const HoleEffect& effect, bool isPending, const Puzzle& puzzle) {
    const Message length = typeOf(puzzle).lengthText(puzzle, effect.length);
    const std::string difference = signedText(effect.difference).toStdString();
    switch (effect.kind) {
    case Kind::Change:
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

} // namespace caracole
