#pragma once

#include "app/control/book_edits.h"
#include "app/control/workspace.h"

#include <QAbstractListModel>

namespace caracole {

/// A workspace's pages in words. While the answer is hidden, so are their lengths.
class BookModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        /// The length and the difficulty, or what is wrong.
        GistRole = Qt::UserRole,
        /// How many best solutions differ, unless playing.
        SolutionsRole,
        /// Only while playing.
        StarsRole,
        /// Whether a program's output is wrong on it.
        WrongRole,
    };

    BookModel(Workspace& workspace, QObject* parent);

    /// Null for a row that has just gone.
    SharedPage pageAt(int row) const;
    /// How many puzzles, how many say Yes and No, or the player's stars.
    QString tally() const;
    /// As a book with no solutions, which stay behind as they do when one puzzle is copied.
    QString textOf(const BookEdits::Rows& rows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    std::optional<Comparison::Mistake> mistakeOn(const SharedPage& page) const;
    static QString headingOf(const Page& page, int number);
    static QString resultOf(const Puzzle& puzzle, const Outcome& outcome);
    QString gistOf(const SharedPage& page) const;
    QString solutionsOf(const SharedPage& page) const;
    QString detailsOf(const SharedPage& page) const;

    Workspace& workspace_;
    int rows_;
};

/// In rising order.
BookEdits::Rows rowsIn(const QModelIndexList& indexes);
/// "14 of 36 stars".
QString starTally(const Book& book, const Scorekeeper& scorekeeper);

} // namespace caracole
