#include "app/widgets/overlays/what_if_overlay.h"

#include "app/common/wording.h"
#include "app/render/board_theme.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/overlays/tiles.h"
#include "solver/model/puzzle.h"
#include "solver/puzzles/registry.h"
#include "solver/study/maps/what_if_table.h"

#include <QKeyEvent>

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

/// `isPending` tells a square that is still to be searched from one that was given up.
Tile tileOfEffect(const HoleEffect& effect, bool isPending, bool hasOneLength = false) {
    const QColor fill = colourOfEffect(effect);
    const QString doubt = effect.isProved ? "" : "?";
    const auto border = effect.isProved ? Tile::Border::None : Tile::Border::Dashed;
    switch (effect.kind) {
    case Kind::Change:
        return {hasOneLength ? "✓" : signedText(effect.difference) + doubt, fill, border};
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

WhatIfOverlay::WhatIfOverlay(const WindowParts& parts)
    : OverlayStrip(parts, "whatIf"), controller_(parts.workspace, parts.settings) {
    connect(&controller_, &WhatIfController::changed, this, &WhatIfOverlay::showState);
    connect(&command(), &QAction::triggered, this,
            [this] { isWorking() ? controller_.stop() : controller_.resume(); });
    connect(parts.actions.stop, &QAction::triggered, &controller_, &WhatIfController::stop);
    connect(parts.actions.stop, &QAction::enabledChanged, this, &WhatIfOverlay::keepStopEnabled);
    parts.window->installEventFilter(this);
}

void WhatIfOverlay::paint(QPainter& painter, const Geometry& geometry,
                          const BoardTheme& /*theme*/) const {
    const WhatIfTable* table = controller_.table();
    if (table == nullptr) {
        return;
    }
    const bool hasOneLength = traitsOf(parts().workspace.puzzle()).hasOneLength;
    const auto tileOf = [&](Square square) {
        const std::optional<HoleEffect> effect = table->effectOn(square);
        return effect ? std::optional(tileOfEffect(*effect, isWorking(), hasOneLength))
                      : std::nullopt;
    };
    const auto colourOf = [&](Square square) {
        const std::optional<HoleEffect> effect = table->effectOn(square);
        return effect ? colourOfEffect(*effect).rgba() : 0;
    };
    paintTiles(painter, *parts().workspace.scene().board, geometry, {tileOf, colourOf});
}

QString WhatIfOverlay::describe(Square square) const {
    const WhatIfTable* table = controller_.table();
    const Puzzle& puzzle = parts().workspace.puzzle();
    if (table == nullptr || !puzzle.board.exists(square)) {
        return {};
    }
    const std::optional<HoleEffect> effect = table->effectOn(square);
    return effect ? translated(describeEffect(*effect, isWorking(), puzzle))
                  : tr("The puzzle needs this square");
}

// Escape stops the map as it stops the search, once nothing else has wanted the key.
bool WhatIfOverlay::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        controller_.stop();
    }
    return false;
}

void WhatIfOverlay::restart() {
    controller_.setActive(isActive());
}

void WhatIfOverlay::showState() {
    keepStopEnabled();
    if (!isActive()) {
        return;
    }
    const WhatIfTable* table = controller_.table();
    if (isWorking()) {
        command().setText(tr("Stop"));
    } else {
        const bool hasEnded = controller_.state() == WhatIfController::State::Ended;
        command().setText(hasEnded ? tr("Search Longer") : tr("Continue"));
    }
    command().setVisible(table != nullptr &&
                         table->provedCount() < std::ssize(table->freeSquares()));
    present(headline(), legend());
}

// The window's Stop follows its own search, and is lent to the map while that works.
void WhatIfOverlay::keepStopEnabled() {
    if (std::exchange(holdsStop_, isWorking()) || isWorking()) {
        const auto solverState = parts().workspace.solver().state();
        parts().actions.stop->setEnabled(isWorking() ||
                                         solverState == SolveController::State::Searching);
    }
}

QString WhatIfOverlay::headline() const {
    if (controller_.state() == WhatIfController::State::TooLarge) {
        return tr("This board is too large for a what-if map. The limit is %L1 squares.")
            .arg(WhatIfTable::mostSquares);
    }
    const WhatIfTable* table = controller_.table();
    if (table == nullptr) {
        return tr("Finish the puzzle first.");
    }
    const auto squares = std::ssize(table->freeSquares());
    if (squares == 0) {
        return tr("No square is free.");
    }
    const int proved = table->provedCount();
    return proved == squares ? tr("If a square became a hole")
                             : tr("%L1 of %L2 proved").arg(proved).arg(squares);
}

// It stays the same through edits and searches, so that the board above it keeps still.
std::vector<TileLegend::Entry> WhatIfOverlay::legend() const {
    using Kind = HoleEffect::Kind;
    if (controller_.state() == WhatIfController::State::TooLarge) {
        return {};
    }
    const auto proved = [](Kind kind, int difference = 0) {
        return tileOfEffect({.kind = kind, .difference = difference, .isProved = true}, false);
    };
    // On the board this tile lets its square show through.
    const Tile unproved{"?", currentBoardTheme().lightSquare, Tile::Border::Dashed};
    if (traitsOf(parts().workspace.puzzle()).hasOneLength) {
        return {{{"✓", proved(Kind::Change).fill}, tr("can still be solved")},
                {proved(Kind::Impossible), tr("no solution")},
                {unproved, tr("not proved")}};
    }
    return {{proved(Kind::Change), tr("same")},
            {proved(Kind::Change, 2), tr("longer")},
            {proved(Kind::Change, -2), tr("shorter")},
            {proved(Kind::Impossible), tr("no solution")},
            {unproved, tr("not proved")},
            {{"✓", proved(Kind::BecomesPossible).fill}, tr("becomes possible")}};
}

} // namespace caracole
