#include "app/widgets/overlays/overlay_strip.h"

#include "app/render/board_theme.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/kit/controls.h"

#include <QAction>
#include <QGridLayout>
#include <QPainter>
#include <QTimer>

namespace caracole {
namespace {

constexpr int sampleWidth = 26;
constexpr int gapAfterSample = 5;
constexpr int gapBetweenEntries = 12;
constexpr int gapBetweenLines = 3;

} // namespace

OverlayStrip::OverlayStrip(const WindowParts& parts, const QString& name)
    : parts_(parts), headline_(paragraph()), command_(new QAction(this)), legend_(new TileLegend) {
    setObjectName(name + "Strip");
    headline_->setObjectName(name + "Headline");
    command_->setObjectName(name + "Command");
    QToolButton* button = toolButton(command_, "", Qt::ToolButtonTextOnly);
    // The board would jump if the strip's height changed with the button.
    headline_->setMinimumHeight(fontMetrics().height() + 12);
    connect(command_, &QAction::visibleChanged, button,
            [this, button] { button->setVisible(command_->isVisible()); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 5, 8, 7);
    grid->setVerticalSpacing(3);
    grid->addWidget(headline_, 0, 0);
    grid->addWidget(button, 0, 1);
    grid->addWidget(legend_, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    hide();
}

void OverlayStrip::setActive(bool isActive) {
    if (isActive != isActive_) {
        isActive_ = isActive;
        setVisible(isActive);
        restart();
        renewBoard();
    }
}

void OverlayStrip::addControl(QWidget* control) {
    static_cast<QGridLayout*>(layout())->addWidget(control, 1, 0, 1, 2, Qt::AlignLeft);
}

void OverlayStrip::present(const QString& headline, std::vector<TileLegend::Entry> legend) {
    headline_->setText(headline);
    legend_->setEntries(std::move(legend));
    renewBoard();
}

// The words wait: this can be called by `pointedAt`, whose older ones have yet to reach everybody.
void OverlayStrip::renewBoard() {
    BoardView& board = parts_.board;
    board.update();
    QTimer::singleShot(0, this, [&board] {
        if (const std::optional<Square> square = board.pointedSquare()) {
            emit board.pointedAt(board.describe(*square));
        }
    });
}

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
