#pragma once

#include "app/control/background.h"
#include "app/widgets/overlays/overlay_strip.h"
#include "solver/study/maps/distance_map.h"

namespace caracole {

/// The fewest moves to each square from the one that is pointed at, or from a pinned one.
class DistanceOverlay final : public OverlayStrip {
    Q_OBJECT

public:
    explicit DistanceOverlay(const WindowParts& parts);

    void paint(QPainter& painter, const Geometry& geometry, const BoardTheme& theme) const override;
    QString describe(Square square) const override;

private:
    void restart() override;
    void followPointer();
    void followPieces();
    void chooseMover();
    void measure();
    void takeMap(DistanceMap map);
    std::optional<Square> usualOrigin() const;
    QString nameOf(Square square) const;

    /// The board that the map is for.
    Board board_;
    /// The man on the latest origin that had one.
    char mover_ = letter::empty;
    /// Empty where there is only one piece to measure for.
    QString moverName_;
    std::optional<Movement> movement_;
    std::optional<Square> origin_;
    std::optional<DistanceMap> map_;
    Background measuring_;
};

} // namespace caracole
