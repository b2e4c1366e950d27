#include "app/widgets/overlays/legend.h"

#include "app/render/board_theme.h"

#include <QPainter>

namespace caracole {
namespace {

constexpr int sampleWidth = 26;
constexpr int gapAfterSample = 5;
constexpr int gapBetweenEntries = 12;
constexpr int gapBetweenLines = 3;

} // namespace

TileLegend::TileLegend(std::vector<Entry> entries) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setEntries(std::move(entries));
}

void TileLegend::setEntries(std::vector<Entry> entries) {
    entries_ = std::move(entries);
    QStringList lines;
    for (const auto& [tile, meaning] : entries_) {
        lines.append(tile.text + ' ' + meaning);
    }
    if (const QString name = lines.join(", "); name != accessibleName()) {
        setAccessibleName(name);
        updateGeometry();
        update();
    }
}

int TileLegend::heightForWidth(int width) const {
    return entries_.empty() ? 0 : flow(width).back().bottom() + 1;
}

QSize TileLegend::sizeHint() const {
    return {width(), heightForWidth(width())};
}

void TileLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::vector<QRect> rooms = flow(width());
    const QColor ink = palette().color(QPalette::WindowText);
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const QRect room = rooms[index];
        const QRectF sample(room.left(), room.top(), sampleWidth, room.height());
        paintTile(painter, sample, entries_[index].tile);
        // A tile may have the colour of the window.
        painter.setPen(withOpacity(ink, 0.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(sample.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setFont(font());
        painter.setPen(ink);
        painter.drawText(room.adjusted(sampleWidth + gapAfterSample, 0, 2, 0), Qt::AlignVCenter,
                         entries_[index].meaning);
    }
}

std::vector<QRect> TileLegend::flow(int width) const {
    const int lineHeight = fontMetrics().height() + 4;
    std::vector<QRect> rooms;
    QPoint next;
    for (const Entry& entry : entries_) {
        const int length =
            sampleWidth + gapAfterSample + fontMetrics().horizontalAdvance(entry.meaning);
        if (next.x() > 0 && next.x() + length > width) {
            next = {0, next.y() + lineHeight + gapBetweenLines};
        }
        rooms.emplace_back(next, QSize(length, lineHeight));
        next.rx() += length + gapBetweenEntries;
    }
    return rooms;
}

} // namespace caracole
