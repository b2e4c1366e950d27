#include "app/widgets/overlays/overlay_strip.h"

#include "app/widgets/board/board_view.h"
#include "app/widgets/kit/controls.h"

#include <QAction>
#include <QGridLayout>
#include <QTimer>

namespace caracole {

OverlayStrip::OverlayStrip(const WindowParts& parts, const QString& name)
    : parts_(parts), headline_(paragraph()), command_(new QAction(this)), legend_(new TileLegend) {
    setObjectName(name + "Strip");
    headline_->setObjectName(name + "Headline");
    command_->setObjectName(name + "Command");
    QToolButton* button = toolButton(command_, "", Qt::ToolButtonTextOnly);
    // The board would jump if the strip's height changed with the button.
    headline_->setMinimumHeight(fontMetrics().height() + 12);
    connect(command_, &QAction::visibleChanged, button,
            [this, button] { button->setVisible(command_->isVisible()); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 5, 8, 7);
    grid->setVerticalSpacing(3);
    grid->addWidget(headline_, 0, 0);
    grid->addWidget(button, 0, 1);
    grid->addWidget(legend_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    hide();
}

void OverlayStrip::setActive(bool isActive) {
    if (isActive != isActive_) {
        isActive_ = isActive;
        setVisible(isActive);
        restart();
        renewBoard();
    }
}

void OverlayStrip::present(const QString& headline, std::vector<TileLegend::Entry> legend) {
    headline_->setText(headline);
    legend_->setEntries(std::move(legend));
    renewBoard();
}

// The words wait: this can be called by `pointedAt`, whose older ones have yet to reach everybody.
void OverlayStrip::renewBoard() {
    BoardView& board = parts_.board;
    board.update();
    QTimer::singleShot(0, this, [&board] {
        if (const std::optional<Square> square = board.pointedSquare()) {
            emit board.pointedAt(board.describe(*square));
        }
    });
}

} // namespace caracole
