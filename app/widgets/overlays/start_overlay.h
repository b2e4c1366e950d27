#pragma once

#include "app/widgets/overlays/map_overlay.h"
#include "solver/study/maps/start_table.h"

namespace caracole {

/// On each square, the optimum if the one piece began there.
class StartOverlay final : public MapOverlay<StartTable> {
    Q_OBJECT

public:
    explicit StartOverlay(const WindowParts& parts) : MapOverlay(parts, "starts") {}

    QString describe(Square square) const override;

private:
    std::optional<Tile> tileOn(Square square) const override;
    QString conclusion() const override;
    std::vector<TileLegend::Entry> legend() const override;
    bool appliesTo(const Puzzle& puzzle) const override { return StartTable::appliesTo(puzzle); }
};

} // namespace caracole
