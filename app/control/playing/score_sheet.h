#pragma once

#include "app/control/workspace.h"

#include <QAbstractTableModel>

namespace caracole {

/// One player's scores at the puzzles of a workspace's book, in words.
class ScoreSheet : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        Number,
        Title,
        Stars,
        Best,
        Optimum,
        Tries,
        Hints,
        Slip,
        LastPlayed,
        ColumnCount
    };

    explicit ScoreSheet(Workspace& workspace);

    static QString labelOf(const QString& player);
    /// All who have played a puzzle of this book.
    QStringList players() const;
    void showPlayer(const QString& player);
    /// How many puzzles are solved, and the stars.
    QString summary() const;
    /// A line for each of those players and each puzzle, for a spreadsheet.
    std::string csv() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    using Scores = QHash<QString, Score>;

    Score scoreAt(int row, const Scores& scores) const;
    /// A number, a time or a text; null if there is none.
    QVariant valueAt(int row, Column column, const Score& score) const;

    Workspace& workspace_;
    const Pages pages_;
    Scores scores_;
};

} // namespace caracole
