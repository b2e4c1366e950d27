#pragma once

#include "app/control/background.h"
#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/graph/graph_geometry.h"

#include <QVariantAnimation>

#include <optional>

namespace caracole {

/// The graph of the workspace's present board, and where its nodes are at this moment. The graph
/// follows an edit at once. Its nodes wait where they were until the new layout comes, then glide.
class Unfolding : public QObject {
    Q_OBJECT

public:
    Unfolding(Workspace& workspace, const Settings& settings, QObject* parent);

    /// It does no work while it is off. Turning it on plays the morph.
    void setActive(bool isActive);
    void setViewport(const QRectF& viewport);

    /// Those that move on the board. The graph is of one of them, or else of them all.
    const std::vector<Piece>& pieces() const { return pieces_; }
    const std::optional<Piece>& piece() const { return piece_; }
    void setPiece(std::optional<Piece> piece);

    /// Null while it is off, or the board is too large.
    const SquareGraph* graph() const { return layout_ ? &layout_->graph : nullptr; }
    const GraphGeometry& geometry() const { return shown_; }
    /// Whether the layout has come and the nodes are at rest.
    bool isSettled() const;

    /// From 0, for the board's layout, to 1 for the untangled one.
    double morph() const { return morph_; }
    void setMorph(double morph);
    void morphTo(double morph);

signals:
    void piecesChanged();
    void graphChanged();
    void moved();

private:
    void beginAfresh();
    void followBoard();
    void findPieces();
    void takeLayout(std::optional<GraphLayout> layout);
    void place();
    bool reducesMotion() const;

    Workspace& workspace_;
    const Settings& settings_;
    bool isActive_ = false;
    QRectF viewport_;
    std::vector<Piece> pieces_;
    std::optional<Piece> piece_;

    /// It has no components until `isUntangled_`.
    std::optional<GraphLayout> layout_;
    bool isUntangled_ = false;
    bool unfoldsOnArrival_ = false;
    double morph_ = 0;
    /// Where the nodes wait after an edit, and glide from.
    std::optional<GraphGeometry> departure_;
    GraphGeometry shown_;

    QVariantAnimation morphing_;
    QVariantAnimation gliding_;
    Background untangling_;
};

} // namespace caracole
