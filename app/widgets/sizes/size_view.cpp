#include "app/widgets/sizes/size_view.h"

#include "app/widgets/overlays/tiles.h"
#include "app/widgets/sizes/size_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace caracole {
namespace {

class TileDelegate final : public QStyledItemDelegate {
public:
    TileDelegate(const SizeModel& sizes, QObject* parent)
        : QStyledItemDelegate(parent), sizes_(sizes) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRectF cell = option.rect;
        painter->save();
        painter->setFont(option.font);
        const Tile tile = sizes_.tileAt(index);
        painter->setOpacity(tile.border == Tile::Border::Dashed ? 0.62 : 1); // proofs stand out
        paintTile(*painter, cell.adjusted(2, 2, -2, -2), tile);
        painter->setOpacity(1);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        if (hasFocus || option.state.testFlag(QStyle::State_MouseOver)) {
            const double radius = cell.height() * 0.2;
            painter->setPen(
                QPen(option.palette.color(hasFocus ? QPalette::Text : QPalette::Highlight), 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(cell.adjusted(1, 1, -1, -1), radius, radius);
        }
        painter->restore();
    }

private:
    const SizeModel& sizes_;
};

} // namespace

SizeView::SizeView(SizeModel& sizes) : sizes_(sizes) {
    setObjectName("sizeTable");
    setAccessibleName(tr("Sizes, with rows down and columns across"));
    QTableView::setModel(&sizes);
    setItemDelegate(new TileDelegate(sizes, this));
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(1);
        header->setSectionsClickable(false);
    }
    connect(this, &QTableView::clicked, this, &SizeView::chosen);
    connect(&sizes, &SizeModel::modelReset, this, &SizeView::fitCells);
}

void SizeView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitCells();
}

void SizeView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->matches(QKeySequence::Copy)) {
        emit copyWanted();
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space) {
        QTableView::keyPressEvent(event);
    } else if (currentIndex().isValid()) {
        emit chosen(currentIndex());
    }
}

// The room is that without scroll bars, or their coming and going would change it.
void SizeView::fitCells() {
    if (sizes_.table() == nullptr) {
        return;
    }
    const QSize room = maximumViewportSize();
    const int line = fontMetrics().height();
    const int narrowest =
        fontMetrics().horizontalAdvance(sizes_.table()->request().counts ? "≥0.0×10⁰⁰00" : "✓0000");
    horizontalHeader()->setDefaultSectionSize(
        std::clamp(room.width() / sizes_.columnCount(), narrowest, 3 * narrowest));
    verticalHeader()->setDefaultSectionSize(
        std::clamp(room.height() / sizes_.rowCount(), line + 6, 3 * line + 4));
}

} // namespace caracole
