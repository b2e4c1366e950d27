#pragma once

#include "app/widgets/overlays/map_overlay.h"
#include "solver/study/maps/what_if_table.h"

namespace caracole {

/// On each free square, how the optimum would change if that square became a hole.
class WhatIfOverlay final : public MapOverlay<WhatIfTable> {
    Q_OBJECT

public:
    explicit WhatIfOverlay(const WindowParts& parts) : MapOverlay(parts, "whatIf") {}

    QString describe(Square square) const override;

private:
    std::optional<Tile> tileOn(Square square) const override;
    QString conclusion() const override;
    std::vector<TileLegend::Entry> legend() const override;
};

} // namespace caracole
