#include "app/widgets/overlays/distance_overlay.h"

#include "app/common/wording.h"
#include "app/widgets/board/board_view.h"

#include <QAction>
#include <QPainter>

#include <array>

namespace caracole {
namespace {

/// A board up to this size is measured in less time than a frame takes.
constexpr int largestAreaAtOnce = 2500;

/// From deep teal, for the nearest, to nearly white.
QColor colourOfDistance(int moves, int farthest) {
    const std::array<QColor, 3> stops = {QColor(0x0f4c56), QColor(0x4fa8a5), QColor(0xeef7ee)};
    const double place = 2.0 * moves / std::max(farthest, 3);
    return place < 1 ? blended(stops[0], stops[1], place) : blended(stops[1], stops[2], place - 1);
}

Tile distanceTile(std::optional<int> moves, int farthest) {
    if (!moves) {
        return {"×", QColor(0x7a5148)};
    }
    return {QString::number(*moves), colourOfDistance(*moves, farthest),
            moves == 0 ? Tile::Border::Ring : Tile::Border::None};
}

} // namespace

DistanceOverlay::DistanceOverlay(const WindowParts& parts) : OverlayStrip(parts, "distances") {
    const QKeySequence key(Qt::Key_O);
    command().setText(tr("Pin (%1)").arg(key.toString(QKeySequence::NativeText)));
    command().setToolTip(tr("Keep measuring from this square while the pointer moves on"));
    command().setShortcut(key);
    command().setCheckable(true);
    connect(&command(), &QAction::triggered, this, &DistanceOverlay::followPointer);
    connect(&parts.board, &BoardView::pointedAt, this, &DistanceOverlay::followPointer);
    connect(&parts.workspace, &Workspace::sceneChanged, this, &DistanceOverlay::followPieces);
    const Document& document = parts.workspace.document();
    connect(&document, &Document::questionChanged, this, &DistanceOverlay::restart);
    connect(&document, &Document::replaced, this, [this] {
        origin_.reset();
        restart();
    });
}

void DistanceOverlay::paint(QPainter& painter, const Geometry& geometry,
                            const BoardTheme& /*theme*/) const {
    if (!map_) {
        return;
    }
    const int farthest = map_->farthest();
    const QRgb unreachable = distanceTile(std::nullopt, 0).fill.rgb();
    constexpr int lastShade = 255;
    std::array<QRgb, lastShade + 1> shades{};
    for (int shade = 0; shade <= lastShade; ++shade) {
        shades[shade] = colourOfDistance(shade, lastShade).rgb();
    }
    const auto tileOf = [&](Square square) {
        return movement_->canLand(board_, square)
                   ? std::optional(distanceTile(map_->to(square), farthest))
                   : std::nullopt;
    };
    const auto colourOf = [&](Square square) {
        const std::optional<int> moves = map_->to(square);
        return moves ? shades[*moves * lastShade / std::max(farthest, 3)] : unreachable;
    };
    paintTiles(painter, *parts().workspace.scene().board, geometry, {tileOf, colourOf});
}

QString DistanceOverlay::describe(Square square) const {
    if (!map_ || !movement_->canLand(board_, square)) {
        return {};
    }
    const std::optional<int> moves = map_->to(square);
    if (moves == 0) {
        return tr("The farthest square is %n move(s) away", nullptr, map_->farthest());
    }
    const QString origin = nameOf(map_->origin());
    return moves ? tr("%n move(s) from %1", nullptr, *moves).arg(origin)
                 : tr("Out of reach from %1").arg(origin);
}

void DistanceOverlay::restart() {
    measuring_.drop();
    map_.reset();
    if (!isActive()) {
        return;
    }
    const Scene scene = parts().workspace.scene();
    board_ = *scene.board;
    chooseMover();
    if (!origin_ || !movement_->canLand(board_, *origin_)) {
        origin_ = usualOrigin();
        command().setChecked(false);
        chooseMover();
    }
    measure();
}

void DistanceOverlay::followPointer() {
    const std::optional<Square> square = parts().board.pointedSquare();
    if (isActive() && !command().isChecked() && square && square != origin_ &&
        movement_->canLand(board_, *square)) {
        origin_ = square;
        if (board_.at(*square) != letter::empty && board_.at(*square) != mover_) {
            chooseMover();
        }
        measure();
    }
}

void DistanceOverlay::followPieces() {
    if (isActive() && (movement_->dependsOnMen() || !moverName_.isEmpty()) &&
        *parts().workspace.scene().board != board_) {
        restart();
    }
}

void DistanceOverlay::chooseMover() {
    const Scene scene = parts().workspace.scene();
    const std::vector<const Man*> movers = moversOn(board_, scene.men);
    if (origin_ && board_.contains(*origin_) && scene.men.is(board_.at(*origin_), Role::Mover)) {
        mover_ = board_.at(*origin_);
    } else if (!scene.men.is(mover_, Role::Mover) || !board_.findFirst(mover_)) {
        mover_ = movers.front()->symbol;
    }
    moverName_ = movers.size() > 1 ? translated(scene.men[mover_].pieceName) : QString();
    movement_.emplace(scene.men, scene.traits, scene.men[mover_]);
    movement_->avoidGuards(board_);
}

// While only the origin changes, the former map stays up, under its own headline.
void DistanceOverlay::measure() {
    if (!origin_) {
        present(tr("There is no square to measure from."), {});
    } else if (board_.area() <= largestAreaAtOnce) {
        takeMap(DistanceMap(board_, *movement_, *origin_));
    } else {
        measuring_.start(
            [board = board_, movement = *movement_,
             origin = *origin_](const Background::StopFlag& stop) {
                return DistanceMap(board, movement, origin, &stop);
            },
            [this](DistanceMap map) { takeMap(std::move(map)); });
    }
}

void DistanceOverlay::takeMap(DistanceMap map) {
    map_ = std::move(map);
    const int farthest = map_->farthest();
    const QString headline =
        (movement_->avoidsGuards() ? tr("Safe moves from %1, while every guard stands")
                                   : tr("Moves from %1"))
            .arg(nameOf(map_->origin()));
    present(moverName_.isEmpty() ? headline : tr("%1: %2").arg(moverName_, headline),
            {{distanceTile(1, farthest), tr("nearest")},
             {distanceTile(std::max(farthest, 1), farthest), tr("farthest")},
             {distanceTile(std::nullopt, farthest), tr("out of reach")}});
}

// The square that is pointed at, else the first with a piece that moves, else the first of all.
std::optional<Square> DistanceOverlay::usualOrigin() const {
    const std::optional<Square> pointed = parts().board.pointedSquare();
    if (pointed && movement_->canLand(board_, *pointed)) {
        return pointed;
    }
    for (const char mover : parts().workspace.scene().men.symbols(Role::Mover)) {
        if (const std::optional<Square> square = board_.findFirst(mover)) {
            return square;
        }
    }
    const std::optional<Square> empty = board_.findFirst(letter::empty);
    return empty && movement_->canLand(board_, *empty) ? empty : std::nullopt;
}

QString DistanceOverlay::nameOf(Square square) const {
    return QString::fromStdString(board_.name(square));
}

} // namespace caracole
