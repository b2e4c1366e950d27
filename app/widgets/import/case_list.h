#pragma once

#include "solver/format/reading.h"

#include <QAbstractTableModel>
#include <QTimer>

#include <atomic>
#include <thread>
#include <vector>

namespace caracole {

/// The cases of one input, with verdicts that another thread fills in from the first to the last.
class CaseList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NumberColumn, VerdictColumn, ColumnCount };

    explicit CaseList(std::vector<Reading> cases);
    ~CaseList() override;

    /// Titled with its number.
    Puzzle puzzle(int row) const;
    /// How many verdicts are Yes and No, or how far the work has got.
    QString tally() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Verdict {
        std::optional<bool> answer{};
        Message text{};
    };

    Verdict judge(const Reading& reading) const;
    void collect();

    const std::vector<Reading> cases_;
    /// The worker writes an entry before it counts it in `judged_`, and never again.
    std::vector<Verdict> verdicts_;
    std::atomic<int> judged_ = 0;
    std::atomic<bool> stop_ = false;
    int shown_ = 0;
    int yesCount_ = 0;
    int noCount_ = 0;
    QTimer timer_;
    /// Last, so that the rest exists before the thread starts.
    std::thread worker_;
};

} // namespace caracole
