#include "app/widgets/import/case_bar.h"

#include "app/control/workspace.h"
#include "app/widgets/import/case_chooser.h"
#include "app/widgets/import/case_list.h"

#include <QPushButton>
#include <QScopedValueRollback>

namespace caracole {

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
