#pragma once

#include "app/widgets/overlays/tiles.h"

#include <QWidget>

#include <vector>

namespace caracole {

/// Sample tiles with their meanings, in as many lines as they need.
class TileLegend : public QWidget {
public:
    struct Entry {
        Tile tile;
        QString meaning;
    };

    explicit TileLegend(std::vector<Entry> entries = {});

    void setEntries(std::vector<Entry> entries);
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The room of each entry.
    std::vector<QRect> flow(int width) const;

    std::vector<Entry> entries_;
};

} // namespace caracole
