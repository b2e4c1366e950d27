#pragma once

#include "app/control/filling.h"
#include "app/widgets/overlays/overlay_strip.h"

#include <optional>
#include <vector>

namespace caracole {

/// An overlay with a search for each square. It keeps the `SquareTable` of the document's present
/// question, and never of an earlier one.
template <typename Table> class MapOverlay : public OverlayStrip {
public:
    void paint(QPainter& painter, const Geometry& geometry, const BoardTheme& theme) const override;

protected:
    MapOverlay(const WindowParts& parts, const QString& name);

    /// Null while it is off, and for a puzzle that is unfinished or too large.
    const Table* table() const { return filling_.table(); }
    bool isWorking() const { return filling_.isWorking(); }

    /// These two are asked only while there is a table.
    virtual std::optional<Tile> tileOn(Square square) const = 0;
    /// Empty until there is more to say than how many squares are proved.
    virtual QString conclusion() const = 0;
    /// It must stay the same through edits and searches, so that the board above it keeps still.
    virtual std::vector<TileLegend::Entry> legend() const = 0;
    virtual Table tableFor(const Puzzle& puzzle) { return Table(puzzle); }
    virtual bool appliesTo(const Puzzle& /*puzzle*/) const { return true; }

    bool eventFilter(QObject* watched, QEvent* event) override;

    void restart() override;

private:
    void learnFromSolver();
    void showState();
    void keepStopEnabled();
    QString headline() const;

    Filling<Table> filling_;
    bool holdsStop_ = false;
};

/// The legend's entry for a dashed tile.
TileLegend::Entry unprovedEntry();

} // namespace caracole
