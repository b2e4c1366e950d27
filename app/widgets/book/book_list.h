#pragma once

#include "app/widgets/book/page_painter.h"
#include "app/widgets/window_parts.h"

#include <QElapsedTimer>
#include <QListView>

namespace caracole {

/// The book's pages. Choosing one turns to it, and outside Play mode they can be rearranged.
class BookList : public QListView {
    Q_OBJECT

public:
    explicit BookList(const WindowParts& parts);

    const BookModel& pages() const { return *model_; }
    void setNarrow(bool isNarrow);
    /// Goes to the puzzle whose number is typed.
    void keyboardSearch(const QString& typed) override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void bindEdits();
    void followDocument();
    void followMode();
    void open(const QModelIndex& index);
    /// The selected rows, or else the open page.
    BookEdits::Rows chosenRows() const;
    /// Ends any stroke first.
    BookEdits edits() const;
    void moveChosen(int before);
    void sort(BookEdits::Order order);
    void tell(const std::optional<Message>& refusal) const;

    WindowParts parts_;
    BookModel* model_;
    PagePainter* painter_;
    QMenu* menu_;
    bool isFollowing_ = false;
    QString typedNumber_;
    QElapsedTimer sinceTyping_;
};

} // namespace caracole
