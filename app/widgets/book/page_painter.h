#pragma once

#include "app/widgets/book/book_model.h"

#include <QStyledItemDelegate>

namespace caracole {

/// Draws a row of the book's list: a thumbnail with its words beside it, or under it if it is
/// narrow.
class PagePainter final : public QStyledItemDelegate {
public:
    PagePainter(const BookModel& model, QObject* parent)
        : QStyledItemDelegate(parent), model_(model) {}

    bool isNarrow() const { return isNarrow_; }
    void setNarrow(bool isNarrow) { isNarrow_ = isNarrow; }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const QPixmap& thumbnailOf(const SharedPage& page, int pixels) const;
    void paintWords(QPainter& painter, QRect room, const QStyleOptionViewItem& option,
                    const QModelIndex& index) const;

    const BookModel& model_;
    bool isNarrow_ = false;
    mutable ByPage<QPixmap> thumbnails_;
    /// The size and the darkness that they were drawn for.
    mutable std::tuple<int, bool> look_;
};

} // namespace caracole
