#pragma once

#include "app/control/document.h"
#include "app/control/survey.h"

#include <QCoreApplication>

namespace caracole {

/// What can be done to the pages of a document. Each is one undo step.
class BookEdits {
    Q_DECLARE_TR_FUNCTIONS(BookEdits)

public:
    /// In rising order, and not empty.
    using Rows = std::vector<int>;
    enum class Order { Difficulty, Length, Solutions, Title };

    explicit BookEdits(Document& document) : document_(document) {}

    /// These three turn to the first new page, or else return the limit that the book would pass.
    std::optional<Message> add(const Pages& pages, int before);
    std::optional<Message> duplicate(const Rows& rows);
    std::optional<Message> mend(int row, const Pages& pages);

    /// A book that would have no puzzle left gets a blank one.
    void remove(const Rows& rows);
    /// Gathers them in front of the page that is now at `before`. Returns where the first is then.
    int move(const Rows& rows, int before);
    /// Pages that have no such value yet go last, and equals keep their order.
    void sort(Order order, const Survey& survey);

    Pages pagesAt(const Rows& rows) const;

private:
    std::optional<Message> insert(const QString& label, Book book, const Pages& pages, int before);
    /// `rows` has the present row of each page of the new book. The open page stays open.
    void reorder(const QString& label, const std::vector<int>& rows);

    Document& document_;
};

/// An empty chessboard for a puzzle of the same type.
Puzzle blankLike(const Puzzle& puzzle);

} // namespace caracole
