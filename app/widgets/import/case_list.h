#pragma once

#include "app/control/background.h"
#include "solver/format/reading.h"

#include <QAbstractTableModel>

#include <vector>

namespace caracole {

/// The cases of one input, with verdicts that another thread fills in from the first to the last.
class CaseList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NumberColumn, VerdictColumn, ColumnCount };

    explicit CaseList(std::vector<Reading> cases);

    /// Titled with its number.
    Puzzle puzzle(int row) const;
    /// How many verdicts are Yes and No, or how far the work has got.
    QString tally() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Summary {
        std::optional<bool> answer{};
        Message text{};
    };

    static Summary judge(const Reading& reading, const Background::StopFlag& stop);
    void showUpTo(int judged);

    const std::vector<Reading> cases_;
    /// The worker writes an entry before it reports it, and never again.
    std::vector<Summary> verdicts_;
    int shown_ = 0;
    int yesCount_ = 0;
    int noCount_ = 0;
    /// Last, so that its work ends before the rest goes.
    Background judging_;
};

} // namespace caracole
