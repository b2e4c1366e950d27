#include "app/widgets/export/worksheet_dialog.h"

#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/export/worksheet.h"
#include "app/widgets/export/export_preview.h"
#include "app/widgets/export/puzzle_list.h"
#include "app/widgets/kit/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace caracole {

using exporting::Exhibit;

WorksheetDialog::WorksheetDialog(const WindowParts& parts)
    : OutputDialog(parts), puzzles_(new PuzzleList(parts)), heading_(new QLineEdit),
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

    auto* fields = new QFormLayout;
    fields->setVerticalSpacing(8);
    auto* column = new QVBoxLayout(form());
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(puzzles_, 1);
    column->addLayout(fields);
    column->addWidget(note_);
    form()->setFocusProxy(puzzles_);
    addField(*fields, tr("&Title"), heading_);
    addField(*fields, tr("&On a page"), perPage_);
    addField(*fields, tr("Pap&er"), paper_);
    for (QCheckBox* box : {key_, lengths_, grey_}) {
        fields->addRow(box);
        connect(box, &QCheckBox::clicked, this, &WorksheetDialog::refresh);
    }
    for (const QComboBox* box : {perPage_, paper_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    }
    connect(heading_, &QLineEdit::textChanged, this, &WorksheetDialog::refresh);
    connect(puzzles_, &PuzzleList::changed, this, &WorksheetDialog::refresh);
}

void WorksheetDialog::present(bool isForPrinting) {
    if (parts().workspace.hidesAnswer()) {
        key_->setChecked(false);
        lengths_->setChecked(false);
    }
    if (isForPrinting && puzzles_->exhibits().empty()) {
        puzzles_->addWindowsPuzzle();
    }
    refresh();
    run(isForPrinting);
    solving_.drop();
}

std::vector<Exhibit> WorksheetDialog::exhibits() const {
    return puzzles_->exhibits();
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

void WorksheetDialog::completeExhibits() {
    puzzles_->finishReading();
}

void WorksheetDialog::refresh() {
    if (puzzles_->exhibits().empty()) {
        preview().displayMessage(tr("Choose Generate for new puzzles, or Add for this puzzle, "
                                    "your files or the examples."));
    } else {
        refreshPreview();
    }
    solveNext();
}

void WorksheetDialog::solveNext() {
    const std::vector<Exhibit>& all = puzzles_->exhibits();
    const auto isOpen = [](const Exhibit& exhibit) { return !exhibit.wasSearched; };
    const auto open = options().needsAnswers() ? std::count_if(all.begin(), all.end(), isOpen) : 0;
    setOptionalText(note_, open > 0
                               ? tr("%n puzzle(s) still to solve…", nullptr, static_cast<int>(open))
                               : QString());
    if (open == 0) {
        solving_.drop();
    } else if (!solving_.isRunning()) {
        solving_.start([this, next = *std::find_if(all.begin(), all.end(), isOpen),
                        limits = parts().settings.limits()](const exporting::Progress& progress) {
            std::vector<Exhibit> one{next};
            findAnswers(one, limits, progress);
            return [this, answered = one.front()] {
                puzzles_->settle(answered);
                refresh();
            };
        });
    }
}

} // namespace caracole
