#include "app/widgets/book/page_painter.h"

#include "app/widgets/board/board_picture.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "app/widgets/kit/star_row.h"

#include <QApplication>
#include <QPainter>

namespace caracole {
namespace {

constexpr int rowMargin = 6;

int thumbnailSideIn(const QStyleOptionViewItem& option) {
    return qRound(64 * textScaleOf(*option.widget));
}

/// A cross on the thumbnail's corner, as a teacher marks a wrong answer.
void paintCross(QPainter& painter, QRect picture) {
    constexpr double radius = 10;
    constexpr double arm = 3.5;
    const QPalette palette = QApplication::palette();
    const QPointF centre = picture.topRight() + QPointF(-4, 5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette.window(), 1.5));
    painter.setBrush(palette.brightText());
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(palette.window(), 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

} // namespace

QSize PagePainter::sizeHint(const QStyleOptionViewItem& option,
                            const QModelIndex& /*index*/) const {
    const int thumbnailSide = thumbnailSideIn(option);
    const int words = 3 * option.fontMetrics.height();
    return {thumbnailSide, 2 * rowMargin + (isNarrow_ ? thumbnailSide + words + 2
                                                      : std::max(thumbnailSide, words))};
}

void PagePainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const SharedPage page = model_.pageAt(index.row());
    if (!page) {
        return;
    }
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter,
                                          option.widget);
    const int thumbnailSide = thumbnailSideIn(option);
    const QRect room = option.rect.adjusted(rowMargin, rowMargin, -rowMargin, -rowMargin);
    const QRect picture = QStyle::alignedRect(option.direction,
                                              isNarrow_ ? Qt::AlignTop | Qt::AlignHCenter
                                                        : Qt::AlignLeft | Qt::AlignVCenter,
                                              {thumbnailSide, thumbnailSide}, room);
    if (page->fault) {
        const int inset = thumbnailSide / 4;
        lineIcon("problem").paint(painter, picture.adjusted(inset, inset, -inset, -inset));
    } else {
        painter->drawPixmap(
            picture,
            thumbnailOf(page, qRound(thumbnailSide * painter->device()->devicePixelRatio())));
    }
    painter->save();
    if (index.data(BookModel::WrongRole).toBool()) {
        paintCross(*painter, picture);
    }
    paintWords(*painter,
               isNarrow_ ? room.adjusted(-2, thumbnailSide + 2, 2, 0)
                         : room.adjusted(thumbnailSide + 8, 0, 0, 0),
               option, index);
    painter->restore();
}

const QPixmap& PagePainter::thumbnailOf(const SharedPage& page, int pixels) const {
    constexpr std::size_t mostKept = 200;
    const std::tuple look(pixels, isDarkTheme());
    if (std::exchange(look_, look) != look || thumbnails_.size() > mostKept) {
        thumbnails_.clear();
    }
    QPixmap& thumbnail = thumbnails_[page];
    if (thumbnail.isNull()) {
        // Drawn large and then shrunk, since on small squares the painter leaves out the figures.
        QPixmap large(QSize(pixels, pixels).expandedTo({192, 192}));
        large.fill(Qt::transparent);
        QPainter painter(&large);
        paintThumbnail(painter, large.rect(), page->puzzle);
        painter.end();
        thumbnail = large.scaledToWidth(pixels, Qt::SmoothTransformation);
    }
    return thumbnail;
}

void PagePainter::paintWords(QPainter& painter, QRect room, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const {
    const int height = option.fontMetrics.height();
    const Qt::Alignment alignment =
        (isNarrow_ ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter;
    const QVariant stars = index.data(BookModel::StarsRole);
    const bool hasGist = !stars.isValid() || !isNarrow_;
    const QString solutions = index.data(BookModel::SolutionsRole).toString();
    const int lines = 1 + (hasGist ? 1 : 0) + (stars.isValid() || !solutions.isEmpty() ? 1 : 0);
    QRect line(room.left(), room.center().y() - lines * height / 2, room.width(), height);
    const auto write = [&](const QString& text, QPalette::ColorRole colour) {
        painter.setPen(QApplication::palette().color(colour));
        painter.drawText(line, static_cast<int>(alignment),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, height);
    };
    write(index.data().toString(), QPalette::Text);
    if (hasGist) {
        QFont smaller = option.font;
        smaller.setPointSizeF(smaller.pointSizeF() * 0.9);
        painter.setFont(smaller);
        write(index.data(BookModel::GistRole).toString(), index.data(BookModel::WrongRole).toBool()
                                                              ? QPalette::BrightText
                                                              : QPalette::PlaceholderText);
    }
    if (!solutions.isEmpty()) {
        write(solutions, QPalette::PlaceholderText);
    }
    if (stars.isValid()) {
        paintStarRow(
            painter,
            QStyle::alignedRect(option.direction, alignment, {mostStars * height, height}, line),
            stars.toInt(), QApplication::palette());
    }
}

} // namespace caracole
