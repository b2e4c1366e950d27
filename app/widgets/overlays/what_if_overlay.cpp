#include "app/widgets/overlays/what_if_overlay.h"

#include "app/common/wording.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/overlays/hole_effects.h"

#include <QKeyEvent>

namespace caracole {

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
    const auto tileOf = [&](Square square) {
        const std::optional<HoleEffect> effect = table->effectOn(square);
        return effect ? std::optional(tileOfEffect(*effect, isWorking())) : std::nullopt;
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
    return {{proved(Kind::Change), tr("same")},
            {proved(Kind::Change, 2), tr("longer")},
            {proved(Kind::Change, -2), tr("shorter")},
            {proved(Kind::Impossible), tr("no solution")},
            {unproved, tr("not proved")},
            {{"✓", proved(Kind::BecomesPossible).fill}, tr("becomes possible")}};
}

} // namespace caracole
