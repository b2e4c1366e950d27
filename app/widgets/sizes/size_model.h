#pragma once

#include "app/control/filling.h"
#include "app/widgets/overlays/overlay_strip.h"
#include "solver/study/maps/size_table.h"

#include <QAbstractTableModel>

#include <vector>

namespace caracole {

/// A table over sizes as it fills, with a board's rows down and its columns across.
class SizeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Starts to fill it, and keeps what is known under the same rules.
    void ask(const SizeRequest& request, const Limits& limits);
    Filling<SizeTable>& filling() { return filling_; }
    /// Null before the first request.
    const SizeTable* table() const { return filling_.table(); }

    BoardSize sizeAt(const QModelIndex& index) const;
    Tile tileAt(const QModelIndex& index) const;
    /// All that is known of one board, in words.
    QString describe(const QModelIndex& index) const;
    static std::vector<TileLegend::Entry> legend();
    QString csv() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString describeOptimum(BoardSize size) const;

    Filling<SizeTable> filling_{
        [this] { emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1)); }};
};

} // namespace caracole
