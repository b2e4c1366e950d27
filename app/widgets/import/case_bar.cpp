#include "app/widgets/import/case_bar.h"

#include "app/control/workspace.h"
#include "app/widgets/board/board_picture.h"
#include "app/widgets/import/case_list.h"
#include "app/widgets/kit/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableView>

#include <optional>

namespace caracole {
namespace {

QTableView* makeCaseTable(CaseList& cases) {
    auto* table = new QTableView;
    table->setObjectName("caseTable");
    table->setAccessibleName(CaseList::tr("Cases"));
    table->setModel(&cases);
    showAsList(*table, 12);
    table->setColumnWidth(
        CaseList::NumberColumn,
        table->fontMetrics().horizontalAdvance(QString::number(cases.rowCount())) + 28);
    return table;
}

/// Lists the cases in a dialog, beginning at `row`. Returns the row that the user opens.
std::optional<int> chooseCase(QWidget* parent, CaseList& cases, int row, bool showsVerdicts) {
    QDialog dialog(parent);
    dialog.setWindowTitle(CaseList::tr("Cases"));
    QLabel* tally = plainLabel(cases.tally(), "strong");
    tally->setObjectName("caseTally");
    QTableView* table = makeCaseTable(cases);
    auto* picture = new BoardPicture(CaseList::tr("The chosen case"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);

    auto* grid = new QGridLayout(&dialog);
    grid->setSpacing(10);
    grid->addWidget(tally, 0, 0, 1, 2);
    grid->addWidget(table, 1, 0);
    grid->addWidget(picture, 1, 1);
    grid->addWidget(plainLabel(CaseList::tr("Type a case's number to go to it."), "muted"), 2, 0);
    grid->addWidget(buttons, 2, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 4);
    tally->setVisible(showsVerdicts);
    table->setColumnHidden(CaseList::VerdictColumn, !showsVerdicts);

    QObject::connect(&cases, &CaseList::dataChanged, tally, [&] { tally->setText(cases.tally()); });
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentChanged, &dialog,
                     [&](const QModelIndex& current) {
                         row = current.row();
                         picture->setPuzzle(cases.puzzle(row));
                         // Typing searches the current column.
                         table->setCurrentIndex(current.siblingAtColumn(CaseList::NumberColumn));
                     });
    QObject::connect(table, &QTableView::doubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.resize(800, 500);
    table->setCurrentIndex(cases.index(row, CaseList::NumberColumn));
    table->setFocus();
    QTimer::singleShot(0, table, [table] {
        table->scrollTo(table->currentIndex(), QTableView::PositionAtCenter);
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(row) : std::nullopt;
}

} // namespace

CaseBar::CaseBar(Workspace& workspace, Opener opener)
    : workspace_(workspace), open_(std::move(opener)) {
    addButton(tr("Previous"), "previousCase", [this] { open(cases_, row_ - 1); });
    addButton(tr("Next"), "nextCase", [this] { open(cases_, row_ + 1); });
    addButton(tr("All Cases…"), "allCases", [this] { pick(cases_, row_); });
    for (const auto& [name, keys] :
         {std::pair{"previousCase", "Ctrl+PgUp"}, std::pair{"nextCase", "Ctrl+PgDown"}}) {
        auto* button = findChild<QPushButton*>(name);
        button->setShortcut(QKeySequence(keys));
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
    }
    connect(this, &NoticeBar::dismissed, this, &CaseBar::forget);
    connect(&workspace.document(), &Document::replaced, this, &CaseBar::forget);
}

bool CaseBar::offer(std::vector<Reading> cases) {
    return pick(std::make_shared<CaseList>(std::move(cases)), 0);
}

bool CaseBar::pick(std::shared_ptr<CaseList> cases, int row) {
    const std::optional<int> chosen = chooseCase(window(), *cases, row, !workspace_.hidesAnswer());
    return chosen && open(std::move(cases), *chosen);
}

bool CaseBar::open(std::shared_ptr<CaseList> cases, int row) {
    const QScopedValueRollback opening(isOpening_, true);
    if (!cases || !open_(cases->puzzle(row))) {
        return false;
    }
    cases_ = std::move(cases);
    row_ = row;
    findChild<QPushButton*>("previousCase")->setEnabled(row > 0);
    findChild<QPushButton*>("nextCase")->setEnabled(row + 1 < cases_->rowCount());
    display(tr("Case %1 of %2").arg(row + 1).arg(cases_->rowCount()));
    return true;
}

void CaseBar::forget() {
    if (!isOpening_) {
        cases_.reset();
        hide();
    }
}

} // namespace caracole
