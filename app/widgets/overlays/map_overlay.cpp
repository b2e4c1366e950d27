#include "app/widgets/overlays/map_overlay.h"

#include "app/common/wording.h"
#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/appearance.h"
#include "solver/study/maps/start_table.h"
#include "solver/study/maps/what_if_table.h"

#include <QKeyEvent>

#include <utility>

namespace caracole {

template <typename Table>
MapOverlay<Table>::MapOverlay(const WindowParts& parts, const QString& name)
    : OverlayStrip(parts, name), filling_([this] { showState(); }) {
    const Document& document = parts.workspace.document();
    connect(&document, &Document::questionAboutToChange, this, [this] { filling_.drop(); });
    connect(&document, &Document::questionChanged, this, &MapOverlay::restart);
    connect(&parts.workspace.solver(), &SolveController::changed, this,
            &MapOverlay::learnFromSolver);
    connect(&command(), &QAction::triggered, this, [this] { filling_.obeyCommand(); });
    connect(parts.actions.stop, &QAction::triggered, this, [this] { filling_.stop(); });
    connect(parts.actions.stop, &QAction::enabledChanged, this, &MapOverlay::keepStopEnabled);
    parts.window->installEventFilter(this);
}

template <typename Table>
void MapOverlay<Table>::paint(QPainter& painter, const Geometry& geometry,
                              const BoardTheme& /*theme*/) const {
    if (table() == nullptr) {
        return;
    }
    const auto tileOf = [this](Square square) { return tileOn(square); };
    const auto colourOf = [this](Square square) {
        const std::optional<Tile> tile = tileOn(square);
        return tile && !tile->isBadge ? tile->fill.rgba() : 0;
    };
    paintTiles(painter, *parts().workspace.scene().board, geometry, {tileOf, colourOf});
}

// Escape stops the map as it stops the search, once nothing else has wanted the key.
template <typename Table> bool MapOverlay<Table>::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        filling_.stop();
    }
    return false;
}

template <typename Table> void MapOverlay<Table>::restart() {
    const Puzzle& puzzle = parts().workspace.puzzle();
    filling_.drop();
    if (isActive() && appliesTo(puzzle) && Table::fits(puzzle.board) &&
        parts().workspace.solver().problems().empty()) {
        filling_.start(tableFor(puzzle), parts().settings.limits());
        learnFromSolver();
    }
    showState();
}

// The window's own search has more time and memory for its puzzle than the filler has.
template <typename Table> void MapOverlay<Table>::learnFromSolver() {
    const SolveController& solver = parts().workspace.solver();
    if (table() != nullptr && solver.state() == SolveController::State::Ended) {
        filling_.learn(table()->givenVariant(), solver.outcome());
        showState();
    }
}

template <typename Table> void MapOverlay<Table>::showState() {
    keepStopEnabled();
    if (!isActive()) {
        return;
    }
    command().setText(commandText(filling_.state()));
    command().setVisible(table() != nullptr &&
                         table()->provedCount() < std::ssize(table()->freeSquares()));
    const bool fits = Table::fits(parts().workspace.puzzle().board);
    present(fits ? headline()
                 : translated(phrase("Map", "This board is too large for the map. The limit is %1 "
                                            "squares.")
                                  .arg(locale().toString(Table::mostSquares).toStdString())),
            fits ? legend() : std::vector<TileLegend::Entry>());
}

// The window's Stop follows its own search, and is lent to the map while that works.
template <typename Table> void MapOverlay<Table>::keepStopEnabled() {
    if (std::exchange(holdsStop_, isWorking()) || isWorking()) {
        const auto solverState = parts().workspace.solver().state();
        parts().actions.stop->setEnabled(isWorking() ||
                                         solverState == SolveController::State::Searching);
    }
}

template <typename Table> QString MapOverlay<Table>::headline() const {
    if (table() == nullptr) {
        return translated(phrase("Map", "Finish the puzzle first."));
    }
    if (table()->freeSquares().empty()) {
        return translated(phrase("Map", "No square is free."));
    }
    const QString text = conclusion();
    return text.isEmpty() ? provedShare(table()->provedCount(),
                                        static_cast<int>(table()->freeSquares().size()))
                          : text;
}

template class MapOverlay<WhatIfTable>;
template class MapOverlay<StartTable>;

// On the board this tile lets its square show through.
TileLegend::Entry unprovedEntry() {
    return {{"?", currentBoardTheme().lightSquare, Tile::Border::Dashed},
            translated(phrase("Map", "not proved"))};
}

} // namespace caracole
