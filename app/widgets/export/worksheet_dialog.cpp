#include "app/widgets/export/worksheet_dialog.h"

#include "app/common/wording.h"
#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/export/worksheet.h"
#include "app/widgets/export/export_preview.h"
#include "app/widgets/kit/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace caracole {

using exporting::Exhibit;

WorksheetDialog::WorksheetDialog(const WindowParts& parts)
    : OutputDialog(parts), first_(spinBox(1, 1, "firstPuzzle")), last_(spinBox(1, 1, "lastPuzzle")),
      fields_(new QFormLayout), heading_(new QLineEdit),
      key_(new QCheckBox(tr("Answer &key on its own page"))),
      lengths_(new QCheckBox(tr("Tell each puzzle's best &length"))),
      grey_(new QCheckBox(tr("&Greyscale"))), note_(paragraph("muted")) {
    setWindowTitle(tr("Worksheet"));
    heading_->setObjectName("heading");
    heading_->setPlaceholderText(exporting::headingOf({}));
    key_->setObjectName("key");
    key_->setChecked(true);
    lengths_->setObjectName("lengths");
    std::vector<std::pair<QString, QVariant>> counts{{tr("Automatic"), 0}};
    for (const int count : exporting::puzzlesPerPageChoices) {
        counts.emplace_back(QString::number(count), count);
    }
    perPage_ = choiceBox("perPage", counts, 0);
    paper_ = paperBox();

    fields_->setVerticalSpacing(8);
    auto* column = new QVBoxLayout(form());
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(fields_);
    column->addWidget(note_);
    column->addStretch();
    form()->setFocusProxy(heading_);
    addField(*fields_, tr("&Title"), heading_);
    addField(*fields_, tr("&From puzzle"), first_);
    addField(*fields_, tr("To p&uzzle"), last_);
    addField(*fields_, tr("&On a page"), perPage_);
    addField(*fields_, tr("Pap&er"), paper_);
    for (QCheckBox* box : {key_, lengths_, grey_}) {
        fields_->addRow(box);
        connect(box, &QCheckBox::clicked, this, &WorksheetDialog::refresh);
    }
    for (const QComboBox* box : {perPage_, paper_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    }
    connect(heading_, &QLineEdit::textChanged, this, &WorksheetDialog::refresh);
    connect(last_, &QSpinBox::valueChanged, this, &WorksheetDialog::refresh);
    connect(first_, &QSpinBox::valueChanged, this, [this](int first) {
        last_->setRange(
            first, std::min<int>(std::ssize(pages_), first + exporting::mostWorksheetPuzzles - 1));
        refresh();
    });
}

void WorksheetDialog::present(bool isForPrinting) {
    if (parts().workspace.hidesAnswer()) {
        key_->setChecked(false);
        lengths_->setChecked(false);
    }
    Workspace& workspace = parts().workspace;
    const Document& document = workspace.document();
    const Pages pages =
        document.hasGuest() ? Pages{pageOf(document.puzzle())} : document.book().pages;
    const int count = static_cast<int>(pages.size());
    const bool keepsRange = pages.size() == pages_.size();
    pages_ = pages;
    forgetGonePages(answers_);
    if (workspace.solver().state() == SolveController::State::Ended) {
        answers_[pages_[document.hasGuest() ? 0 : document.page()]] = workspace.solver().outcome();
    }
    if (!keepsRange) {
        const QSignalBlocker quietFirst(first_);
        const QSignalBlocker quietLast(last_);
        first_->setRange(1, count);
        first_->setValue(1);
        last_->setRange(1, std::min(count, exporting::mostWorksheetPuzzles));
        last_->setValue(last_->maximum());
    }
    fields_->setRowVisible(first_, count > 1);
    fields_->setRowVisible(last_, count > 1);
    if (std::exchange(bookTitle_, document.book().title) != document.book().title) {
        heading_->setText(shortTitle(document.book()));
    }
    refresh();
    run(isForPrinting);
    solving_.drop();
}

std::vector<std::pair<SharedPage, int>> WorksheetDialog::chosenPages() const {
    std::vector<std::pair<SharedPage, int>> chosen;
    for (int number = first_->value(); number <= std::min<int>(last_->value(), std::ssize(pages_));
         ++number) {
        if (const SharedPage& page = pages_[number - 1]; !whyUnplayable(*page)) {
            chosen.emplace_back(page, number);
        }
    }
    return chosen;
}

Exhibit WorksheetDialog::exhibitOf(const SharedPage& page) const {
    if (const auto answer = answers_.find(page); answer != answers_.end()) {
        return {page->puzzle, answer->second, true};
    }
    const Survey::Summary* summary = parts().workspace.survey().of(page);
    return summary != nullptr && summary->outcome.isProved()
               ? Exhibit{page->puzzle, summary->outcome, true}
               : Exhibit{page->puzzle};
}

std::vector<Exhibit> WorksheetDialog::exhibits() const {
    std::vector<Exhibit> all;
    for (const auto& [page, number] : chosenPages()) {
        all.emplace_back(exhibitOf(page)).number = number;
    }
    return all;
}

exporting::Options WorksheetDialog::options() const {
    return {.product = exporting::Product::Worksheet,
            .colours = grey_->isChecked() ? exporting::Colours::Grey : exporting::Colours::Light,
            .paper = paperIn(*paper_),
            .heading = heading_->text(),
            .puzzlesPerPage = perPage_->currentData().toInt(),
            .tellsLengths = lengths_->isChecked(),
            .hasKey = key_->isChecked()};
}

QString WorksheetDialog::suggestedName() const {
    return exporting::headingOf(options());
}

void WorksheetDialog::refresh() {
    if (chosenPages().empty()) {
        preview().displayMessage(tr("There is no finished puzzle to print."));
    } else {
        refreshPreview();
    }
    solveNext();
}

void WorksheetDialog::solveNext() {
    const std::vector<std::pair<SharedPage, int>> chosen = chosenPages();
    Pages open;
    for (const auto& [page, number] : chosen) {
        if (options().needsAnswers() && !exhibitOf(page).wasSearched) {
            open.push_back(page);
        }
    }
    QStringList notes;
    if (const int leftOut = last_->value() - first_->value() + 1 - static_cast<int>(chosen.size());
        leftOut > 0) {
        notes << tr("Left out: %n puzzle(s) that cannot be played.", nullptr, leftOut);
    }
    if (pages_.size() == 1) {
        notes << tr("A worksheet prints the open book. The Book menu adds puzzles to it.");
    } else if (std::ssize(pages_) > exporting::mostWorksheetPuzzles) {
        notes << tr("A worksheet takes at most %1 puzzles at a time.")
                     .arg(exporting::mostWorksheetPuzzles);
    }
    if (!open.empty()) {
        notes << tr("%n puzzle(s) still to solve…", nullptr, static_cast<int>(open.size()));
    }
    setOptionalText(note_, notes.join('\n'));
    if (open.empty()) {
        solving_.drop();
    } else if (!solving_.isRunning()) {
        solving_.start([this, page = open.front(),
                        limits = parts().settings.limits()](const exporting::Progress& progress) {
            std::vector<Exhibit> one{{page->puzzle}};
            findAnswers(one, limits, progress);
            return [this, page, outcome = one.front().outcome] {
                answers_[page] = outcome;
                refresh();
            };
        });
    }
}

} // namespace caracole
