#include "app/widgets/men/move_diagram.h"

#include "app/common/wording.h"
#include "app/render/figures.h"
#include "app/widgets/kit/appearance.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>

#include <QCheckBox>
#include <algorithm>
#include <array>
#include <cstdlib>

namespace caracole {
namespace {

constexpr int rim = MoveDiagram::reach + 1;

/// The chessmen that are two of the diagram's ticks at once.
struct Pairing {
    Piece whole;
    Piece straight;
    Piece diagonal;
};

std::array<Pairing, 2> pairings() {
    using Kind = Piece::Kind;
    return {{{Piece(Kind::Queen), Piece(Kind::Rook), Piece(Kind::Bishop)},
             {Piece(Kind::King), Piece::leaper(0, 1), Piece::leaper(1, 1)}}};
}

int distanceOf(Offset at) {
    return std::max(std::abs(at.rows), std::abs(at.columns));
}

/// The slider that passes this square, if one does.
std::optional<Piece> sliderThrough(Offset at) {
    if (at.rows == 0 || at.columns == 0) {
        return Piece(Piece::Kind::Rook);
    }
    return std::abs(at.rows) == std::abs(at.columns) ? std::optional(Piece(Piece::Kind::Bishop))
                                                     : std::nullopt;
}

} // namespace

/// A square of the diagram, or an arrow on its rim.
class MoveDiagram::Cell final : public QAbstractButton {
public:
    Cell(const MoveDiagram& diagram, Offset at, Piece part)
        : diagram_(diagram), at_(at), part_(std::move(part)) {
        setFixedSize(34, 34);
        setAttribute(Qt::WA_Hover);
        setCheckable(true);
        setAccessibleName(translated(part_.label()));
        setToolTip(accessibleName());
        // One square stands for all its reflections, so the keys have a short way round.
        const bool isFirst = at.rows <= 0 && at.columns >= -at.rows;
        setFocusPolicy(isFirst ? Qt::TabFocus : Qt::NoFocus);
        setObjectName(isFirst ? QString::fromStdString(part_.name()) : QString());
        setEnabled(at != Offset());
    }

    const Piece& part() const { return part_; }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const BoardTheme theme = currentBoardTheme();
        const QRectF square = rect();
        if (distanceOf(at_) < rim) {
            const bool isDark = (at_.rows + at_.columns) % 2 != 0;
            painter.fillRect(square, isDark ? theme.darkSquare : theme.lightSquare);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        if (at_ == Offset()) {
            const Definition man{0, diagram_.side_, diagram_.piece().value_or(Piece())};
            Man figure = man.inRole(Role::Mover);
            figure.name = {}; // he has no letter to show yet
            figure.side = man.side == Side::Black ? Side::Black : Side::White;
            paintMan(painter, square, figure);
        } else if (distanceOf(at_) == rim) {
            paintSlideArrow(painter);
        } else {
            paintTick(painter, theme);
        }
        if (hasFocus() || (underMouse() && isEnabled())) {
            painter.setPen(
                QPen(palette().highlight(), 2, hasFocus() ? Qt::DashLine : Qt::SolidLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(square.adjusted(1, 1, -1, -1), 3, 3);
        }
    }

    QPointF outwards() const { return QPointF(at_.columns, at_.rows) / distanceOf(at_); }

    void paintSlideArrow(QPainter& painter) const {
        const QPointF ahead = outwards() * (width() * 0.26 / QLineF({}, outwards()).length());
        const QPointF aside(-ahead.y(), ahead.x());
        const QPointF centre = QRectF(rect()).center();
        const QColor ink =
            palette().color(isChecked() ? QPalette::Highlight : QPalette::PlaceholderText);
        painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(isChecked() ? QBrush(ink) : QBrush());
        const QPointF neck = centre + ahead * 0.1;
        const QPointF tail = centre - ahead * 1.1;
        painter.drawPolygon(QPolygonF({centre + ahead * 1.2, neck + aside * 0.85,
                                       neck + aside * 0.3, tail + aside * 0.3, tail - aside * 0.3,
                                       neck - aside * 0.3, neck - aside * 0.85}));
    }

    void paintTick(QPainter& painter, const BoardTheme& theme) const {
        const QPointF centre = QRectF(rect()).center();
        if (const std::optional<Piece> slider = sliderThrough(at_);
            slider && diagram_.has(*slider)) {
            painter.setPen(QPen(theme.trail, width() * 0.09));
            painter.drawLine(centre - outwards() * width(), centre + outwards() * width());
        }
        if (isChecked()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.trail);
            painter.drawEllipse(centre, width() * 0.22, width() * 0.22);
        }
    }

    const MoveDiagram& diagram_;
    Offset at_;
    Piece part_;
};

MoveDiagram::MoveDiagram(const Piece& piece, bool allowsSlides)
    : ticked_(piece.parts().begin(), piece.parts().end()) {
    for (const auto& [whole, straight, diagonal] : pairings()) {
        if (std::erase(ticked_, whole) > 0) {
            ticked_.insert(ticked_.end(), {straight, diagonal});
        }
    }
    std::erase(ticked_, Piece(Piece::Kind::Pawn));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    auto* group = new QButtonGroup(this); // for the arrow keys
    group->setExclusive(false);
    for (int row = -rim; row <= rim; ++row) {
        for (Offset at{row, -rim}; at.columns <= rim; ++at.columns) {
            const std::optional<Piece> slider = allowsSlides ? sliderThrough(at) : std::nullopt;
            const std::optional<Piece> part =
                distanceOf(at) == rim ? slider
                                      : Piece::leaper(std::abs(at.rows), std::abs(at.columns));
            if (part) {
                Cell* cell = cells_.emplace_back(new Cell(*this, at, *part));
                grid->addWidget(cell, rim + at.rows, rim + at.columns);
                group->addButton(cell);
                connect(cell, &Cell::clicked, this, [this, cell] { toggle(cell->part()); });
            }
        }
    }
    for (const Piece& part : ticked_) {
        if (part.leap().columns > reach) {
            auto* box = new QCheckBox(translated(part.label()));
            box->setChecked(true);
            grid->addWidget(box, grid->rowCount(), 1, 1, -1);
            connect(box, &QCheckBox::clicked, this, [this, part] { toggle(part); });
        }
    }
    showTicks();
}

std::optional<Piece> MoveDiagram::piece() const {
    std::vector<Piece> parts = ticked_;
    // A slide begins with the step of the king that goes its way.
    const auto [queen, king] = pairings();
    if (has(queen.straight)) {
        std::erase(parts, king.straight);
    }
    if (has(queen.diagonal)) {
        std::erase(parts, king.diagonal);
    }
    for (const auto& [whole, straight, diagonal] : {queen, king}) {
        if (std::ranges::count(parts, straight) > 0 && std::ranges::count(parts, diagonal) > 0) {
            std::erase(parts, straight);
            std::erase(parts, diagonal);
            parts.push_back(whole);
        }
    }
    return parts.empty() ? std::nullopt : std::optional(Piece::joined(parts));
}

void MoveDiagram::setSide(Side side) {
    side_ = side;
    showTicks();
}

bool MoveDiagram::has(const Piece& part) const {
    return std::ranges::count(ticked_, part) > 0;
}

void MoveDiagram::toggle(const Piece& part) {
    if (std::erase(ticked_, part) == 0) {
        ticked_.push_back(part);
    }
    showTicks();
    emit changed();
}

void MoveDiagram::showTicks() {
    for (Cell* cell : cells_) {
        cell->setChecked(has(cell->part()));
        cell->update();
    }
}

} // namespace caracole
