#include "app/widgets/graph/unfolding.h"

#include "app/render/scene_painter.h"
#include "solver/puzzles/registry.h"
#include "solver/study/maps/distance_map.h"

#include <algorithm>
#include <cmath>

namespace caracole {
namespace {

constexpr int morphMilliseconds = 1500;
constexpr int glideMilliseconds = 350;

/// Keeps each node where it was. A new one appears on its square's place in `folded`.
GraphGeometry carriedOver(const SquareGraph& before, const GraphGeometry& shown,
                          const SquareGraph& after, const GraphGeometry& folded) {
    GraphGeometry carried{folded.centres, shown.nodeSize, shown.morph};
    for (int node = 0; node < after.size(); ++node) {
        if (const std::optional<int> old = before.nodeOf(after.squares[node])) {
            carried.centres[node] = shown.centres[*old];
        }
    }
    return carried;
}

GraphGeometry fitted(const GraphLayout& layout, const QRectF& viewport, double morph) {
    // Nodes grow with a large view, so that the back of a classroom can read them.
    const double largestNode = std::max(64.0, std::min(viewport.width(), viewport.height()) / 7);
    return GraphGeometry::fit(layout, viewport, morph, largestNode);
}

} // namespace

Unfolding::Unfolding(Workspace& workspace, const Settings& settings, QObject* parent)
    : QObject(parent), workspace_(workspace), settings_(settings) {
    morphing_.setEasingCurve(QEasingCurve::InOutCubic);
    gliding_.setEasingCurve(QEasingCurve::InOutQuad);
    gliding_.setDuration(glideMilliseconds);
    gliding_.setStartValue(0.0);
    gliding_.setEndValue(1.0);
    connect(&morphing_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (morphing_.state() == QAbstractAnimation::Running) {
            morph_ = value.toDouble();
            place();
        }
    });
    connect(&gliding_, &QVariantAnimation::valueChanged, this, &Unfolding::place);
    connect(&gliding_, &QVariantAnimation::finished, this, [this] { departure_.reset(); });
    connect(&workspace.document(), &Document::questionChanged, this, &Unfolding::followBoard);
    connect(&workspace.document(), &Document::replaced, this, &Unfolding::beginAfresh);
}

void Unfolding::setActive(bool isActive) {
    isActive_ = isActive;
    beginAfresh();
}

void Unfolding::setViewport(const QRectF& viewport) {
    viewport_ = viewport;
    place();
}

bool Unfolding::isSettled() const {
    return isUntangled_ && !departure_ && morphing_.state() == QAbstractAnimation::Stopped;
}

void Unfolding::setMorph(double morph) {
    morphing_.stop();
    unfoldsOnArrival_ = false;
    morph_ = morph;
    place();
}

void Unfolding::morphTo(double morph) {
    setMorph(reducesMotion() ? morph : morph_);
    if (morph != morph_) {
        morphing_.setStartValue(morph_);
        morphing_.setEndValue(morph);
        morphing_.setDuration(static_cast<int>(morphMilliseconds * std::abs(morph - morph_)));
        morphing_.start();
    }
}

void Unfolding::beginAfresh() {
    morphing_.stop();
    layout_.reset();
    morph_ = 0;
    unfoldsOnArrival_ = true;
    followBoard();
}

void Unfolding::setPiece(std::optional<Piece> piece) {
    piece_ = std::move(piece);
    followBoard();
}

void Unfolding::findPieces() {
    const Men men = menOf(workspace_.puzzle());
    std::vector<Piece> pieces;
    for (const Man* man : moversOn(workspace_.puzzle().board, men)) {
        pieces.push_back(man->piece());
    }
    if (pieces != pieces_) {
        pieces_ = std::move(pieces);
        piece_.reset();
        emit piecesChanged();
    }
}

void Unfolding::followBoard() {
    if (isActive_) {
        findPieces();
    }
    std::optional<SquareGraph> graph =
        isActive_ ? SquareGraph::of(sceneOf(workspace_.puzzle()), piece_) : std::nullopt;
    if (graph && layout_ && *graph == layout_->graph) {
        return;
    }
    untangling_.drop();
    gliding_.stop();
    departure_.reset();
    isUntangled_ = false;
    const std::optional<GraphLayout> before = std::exchange(layout_, std::nullopt);
    if (graph) {
        layout_ = GraphLayout{*graph, {}};
        if (before && !before->graph.squares.empty() && morph_ > 0) {
            departure_ = carriedOver(before->graph, shown_, *graph, fitted(*layout_, viewport_, 0));
        }
        untangling_.start(
            [graph = std::move(*graph)](const Background::StopFlag& stop) {
                return untangle(graph, &stop);
            },
            [this](std::optional<GraphLayout> layout) { takeLayout(std::move(layout)); });
    }
    place();
    emit graphChanged();
}

void Unfolding::takeLayout(std::optional<GraphLayout> layout) {
    layout_ = std::move(layout);
    isUntangled_ = true;
    if (departure_ && !reducesMotion()) {
        gliding_.start();
    } else {
        departure_.reset();
    }
    if (unfoldsOnArrival_) {
        morphTo(1);
    }
    place();
}

void Unfolding::place() {
    if (!layout_) {
        shown_ = {};
    } else if (!isUntangled_) {
        shown_ = departure_ ? *departure_ : fitted(*layout_, viewport_, 0);
    } else {
        shown_ = fitted(*layout_, viewport_, morph_);
        if (departure_) {
            shown_ =
                GraphGeometry::between(*departure_, shown_, gliding_.currentValue().toDouble());
        }
    }
    emit moved();
}

bool Unfolding::reducesMotion() const {
    return settings_.get(setting::reducedMotion);
}

} // namespace caracole
