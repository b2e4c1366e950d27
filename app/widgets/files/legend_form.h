#pragma once

#include "solver/format/hints.h"
#include "solver/model/men.h"

#include <QScrollArea>

class QComboBox;

namespace caracole {

/// A loose grid's symbols, each with a choice of what it stands for.
class LegendForm : public QScrollArea {
    Q_OBJECT

public:
    LegendForm();

    void setLegend(const Legend& legend, const Men& men);
    const Legend& legend() const { return legend_; }

signals:
    void edited();

private:
    QComboBox* makeChooser(std::size_t index, const Men& men);

    Legend legend_;
};

} // namespace caracole
