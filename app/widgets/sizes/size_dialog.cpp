#include "app/widgets/sizes/size_dialog.h"

#include "app/common/wording.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/sizes/size_view.h"
#include "solver/puzzles/registry.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QTimer>

#include <utility>

namespace caracole {
namespace {

constexpr int longestSideInTable = 50;
static_assert(longestSideInTable * longestSideInTable <= SizeRequest::mostBoards);

/// The rook's answers are quick, and show their pattern only on larger boards.
SideRange usualSides(const Puzzle& rules) {
    return traitsOf(rules).mustTurn ? SideRange{4, 20} : SideRange{3, 12};
}

} // namespace

SizeDialog::SizeDialog(const WindowParts& parts)
    : QDialog(parts.window), parts_(parts), heading_(paragraph()), view_(new SizeView(sizes_)),
      legend_(new TileLegend(SizeModel::legend())), detail_(paragraph()),
      progress_(plainLabel({}, "muted")) {
    setWindowTitle(tr("Table of Sizes"));
    heading_->setObjectName("sizeHeading");
    scaleFont(heading_, 1.2, true);
    detail_->setObjectName("sizeDetail");
    detail_->setAlignment(Qt::AlignTop);
    detail_->setFixedHeight(2 * fontMetrics().lineSpacing()); // the table must keep still
    progress_->setObjectName("sizeProgress");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 12);
    column->setSpacing(8);
    column->addWidget(heading_);
    column->addLayout(makeForm());
    column->addWidget(view_, 1);
    column->addWidget(legend_);
    column->addWidget(detail_);
    column->addLayout(makeButtons());
    orderTabs(*this);
    resize(QSize(940, 680).boundedTo(screen()->availableSize() - QSize(40, 40)));
    view_->setFocus();

    connect(&sizes_, &SizeModel::dataChanged, this, &SizeDialog::showProgress);
    connect(view_, &SizeView::entered, this, &SizeDialog::pointAt);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &SizeDialog::pointAt);
    connect(view_, &SizeView::chosen, this, &SizeDialog::openBoard);
}

void SizeDialog::followRules() {
    const Puzzle& puzzle = parts_.workspace.puzzle();
    const Puzzle rules{.type = puzzle.type, .options = puzzle.options};
    if (rules.type != rules_.type) {
        const SideRange sides = usualSides(rules);
        for (const RangeBoxes& boxes : {rows_, columns_}) {
            const QSignalBlocker quietLeast(boxes[0]);
            const QSignalBlocker quietMost(boxes[1]);
            boxes[0]->setValue(sides.least);
            boxes[1]->setValue(sides.most);
        }
    }
    if (rules != rules_ || !isVisible()) {
        rules_ = rules;
        heading_->setText(translated(phrase("Cli", "%1: %2")
                                         .arg(kindLabel(rules).toStdString())
                                         .arg(rulesLabel(rules).toStdString())));
        ask();
    }
}

void SizeDialog::done(int result) {
    sizes_.filling().stop();
    QDialog::done(result);
}

void SizeDialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        legend_->setEntries(SizeModel::legend());
    }
    QDialog::changeEvent(event);
}

QLayout* SizeDialog::makeForm() {
    auto* form = new QHBoxLayout;
    rows_ = addRange(*form, tr("&Rows"), "sizeRows");
    columns_ = addRange(*form, tr("C&olumns"), "sizeColumns");
    content_ = new QComboBox;
    content_->setObjectName("sizeContent");
    content_->setAccessibleName(tr("What the table shows"));
    content_->addItem(tr("Squares on the longest route"), "optimum");
    content_->addItem(tr("Number of longest routes"), "count");
    connect(content_, &QComboBox::currentIndexChanged, this, &SizeDialog::ask);
    form->addStretch(1);
    form->addWidget(content_);
    return form;
}

// An end that is moved past the other takes that one along.
SizeDialog::RangeBoxes SizeDialog::addRange(QBoxLayout& form, const QString& label,
                                            const QString& name) {
    const RangeBoxes boxes{spinBox(1, longestSideInTable, name + "From"),
                           spinBox(1, longestSideInTable, name + "To")};
    QLabel* title = plainLabel(label);
    title->setBuddy(boxes[0]);
    boxes[1]->setAccessibleName(tr("%1, up to").arg(QString(label).remove('&')));
    for (QWidget* part : QWidgetList{title, boxes[0], plainLabel(tr("to")), boxes[1]}) {
        form.addWidget(part);
    }
    form.addSpacing(18);
    for (QSpinBox* box : boxes) {
        connect(box, &QSpinBox::valueChanged, this, [this, boxes](int side) {
            if (boxes[0]->value() > boxes[1]->value()) {
                boxes[0]->setValue(side);
                boxes[1]->setValue(side);
            } else {
                ask();
            }
        });
    }
    return boxes;
}

QLayout* SizeDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    command_ = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    command_->setObjectName("sizeCommand");
    QPushButton* copyButton = buttons->addButton(tr("Copy as CS&V"), QDialogButtonBox::ActionRole);
    copyButton->setObjectName("copySizes");
    // Enter belongs to the table and the fields.
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    connect(command_, &QPushButton::clicked, this, [this] { sizes_.filling().obeyCommand(); });
    connect(copyButton, &QPushButton::clicked, this, &SizeDialog::copy);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(view_, &SizeView::copyWanted, this, &SizeDialog::copy);
    auto* row = new QHBoxLayout;
    row->addWidget(progress_, 1);
    row->addWidget(buttons);
    return row;
}

void SizeDialog::ask() {
    sizes_.ask({rules_,
                {rows_[0]->value(), rows_[1]->value()},
                {columns_[0]->value(), columns_[1]->value()},
                content_->currentData() == "count"},
               parts_.settings.limits());
    isCopied_ = false;
    showProgress();
}

void SizeDialog::showProgress() {
    const int settled = sizes_.table()->settledCount();
    const int all = sizes_.rowCount() * sizes_.columnCount();
    progress_->setText(settled < all ? provedShare(settled, all) : QString());
    command_->setText(commandText(sizes_.filling().state()));
    if (settled == all && command_->hasFocus()) {
        view_->setFocus();
    }
    command_->setVisible(settled < all);

    QString advice = tr("Click a size to open that board.");
    if (sizes_.table()->request().counts) {
        advice.prepend(translated(typeOf(rules_).convention(rules_).howCounted) + ' ');
    }
    detail_->setText(isCopied_            ? tr("The table has been copied.")
                     : pointed_.isValid() ? sizes_.describe(pointed_) + '\n' + advice
                                          : advice);
}

void SizeDialog::pointAt(const QModelIndex& index) {
    pointed_ = index;
    isCopied_ = false;
    showProgress();
}

void SizeDialog::openBoard(const QModelIndex& index) {
    Puzzle puzzle = sizes_.table()->request().puzzleOf(sizes_.sizeAt(index));
    if (!asksTheSame(puzzle, parts_.workspace.puzzle()) &&
        !parts_.files.adopt(Book::of(std::move(puzzle)), false)) {
        return;
    }
    // It makes way for the board, but not at once, or a double click would paint there.
    if (frameGeometry().contains(parts_.board.mapToGlobal(parts_.board.rect().center()))) {
        QTimer::singleShot(QApplication::doubleClickInterval(), this, &QDialog::reject);
    }
}

void SizeDialog::copy() {
    QApplication::clipboard()->setText(sizes_.csv());
    isCopied_ = true;
    showProgress();
}

} // namespace caracole
