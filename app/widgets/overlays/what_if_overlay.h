#pragma once

#include "app/widgets/overlays/map_overlay.h"
#include "solver/study/maps/what_if_table.h"

class QComboBox;

namespace caracole {

/// On each free square, how the optimum would change if it became a hole, or a square, or if the
/// chosen man stood there.
class WhatIfOverlay final : public MapOverlay<WhatIfTable> {
    Q_OBJECT

public:
    explicit WhatIfOverlay(const WindowParts& parts);

    QString describe(Square square) const override;

private:
    std::optional<Tile> tileOn(Square square) const override;
    QString conclusion() const override;
    std::vector<TileLegend::Entry> legend() const override;
    WhatIfTable tableFor(const Puzzle& puzzle) override;
    void followChosenMan(const Board& board);
    void listChoices(const Puzzle& puzzle);

    QComboBox* choice_;
    /// The chosen man's square, on the board as it was last seen.
    std::optional<Square> moved_;
    Board board_;
};

} // namespace caracole
