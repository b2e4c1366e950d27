#include "app/widgets/files/legend_form.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "solver/format/lines.h"

#include <QComboBox>
#include <QGridLayout>

namespace caracole {

LegendForm::LegendForm() {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void LegendForm::setLegend(const Legend& legend, const Men& men) {
    legend_ = legend;
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setColumnMinimumWidth(0, 44);
    grid->setColumnStretch(1, 1);
    for (std::size_t index = 0; index < legend.size(); ++index) {
        const QString symbol = QString::fromStdString(excerpt(legend[index].symbol));
        QLabel* name = symbol.isEmpty() ? plainLabel(tr("Blank"), "muted") : plainLabel(symbol);
        name->setAlignment(Qt::AlignCenter);
        if (!symbol.isEmpty()) {
            scaleFont(name, 1.3, true);
        }
        QComboBox* chooser = makeChooser(index, men);
        chooser->setObjectName("meaningOf" + symbol);
        chooser->setAccessibleName(symbol.isEmpty() ? tr("Meaning of a blank cell")
                                                    : tr("Meaning of %1").arg(symbol));
        grid->addWidget(name, static_cast<int>(index), 0);
        grid->addWidget(chooser, static_cast<int>(index), 1);
    }
    grid->setRowStretch(static_cast<int>(legend.size()), 1);
    setWidget(page);
}

QComboBox* LegendForm::makeChooser(std::size_t index, const Men& men) {
    auto* chooser = new QComboBox;
    chooser->addItem(tr("Empty square"), QString(letter::empty));
    chooser->addItem(tr("Hole"), QString(letter::hole));
    for (const Man& man : men.rows()) {
        chooser->addItem(translated(man.name), QString(man.symbol));
    }
    chooser->setCurrentIndex(chooser->findData(QString(legend_[index].letter)));
    connect(chooser, &QComboBox::activated, this, [this, chooser, index] {
        legend_[index].letter = chooser->currentData().toString().front().toLatin1();
        emit edited();
    });
    return chooser;
}

} // namespace caracole
