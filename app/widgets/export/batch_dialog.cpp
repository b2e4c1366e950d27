#include "app/widgets/export/batch_dialog.h"

#include "app/common/wording.h"
#include "app/export/worksheet.h"
#include "app/widgets/generator/request_form.h"
#include "app/widgets/kit/controls.h"
#include "solver/puzzles/registry.h"

#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>

namespace caracole {

BatchDialog::BatchDialog(QWidget* parent)
    : QDialog(parent), form_(new RequestForm(generator::Request::usual(*puzzleTypes().front()))),
      count_(spinBox(1, exporting::mostWorksheetPuzzles, "batchCount")),
      status_(paragraph("muted")), progress_(new QProgressBar) {
    setWindowTitle(tr("Generate Puzzles"));
    count_->setValue(12);
    status_->setObjectName("batchStatus");
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Puzzles found"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    keep_ = buttons->addButton(tr("Add Those &Found"), QDialogButtonBox::ActionRole);
    generate_ = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    keep_->setObjectName("keepBatch");
    generate_->setObjectName("startBatch");

    auto* countRow = new QFormLayout;
    addField(*countRow, tr("Number of pu&zzles"), count_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSizeConstraint(QLayout::SetMinimumSize);
    column->addLayout(countRow);
    for (QWidget* part : QWidgetList{form_, status_, progress_, buttons}) {
        column->addWidget(part);
    }
    form_->setMinimumWidth(fontMetrics().averageCharWidth() * 50);

    generate_->setDefault(true);

    connect(keep_, &QPushButton::clicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(generate_, &QPushButton::clicked, this,
            [this] { background_.isRunning() ? background_.stop() : search(); });
    connect(form_, &RequestForm::changed, this, &BatchDialog::reset);
    connect(count_, &QSpinBox::valueChanged, this, &BatchDialog::reset);
    connect(&background_, &Background::ticked, this, [this] {
        progress_->setValue(*foundSoFar_);
        progress_->show();
        setOptionalText(status_,
                        tr("Found %1 of %2…").arg(foundSoFar_->load()).arg(count_->value()));
        generate_->setText(tr("Stop"));
    });
}

std::vector<exporting::Exhibit> BatchDialog::askForPuzzles() {
    form_->drawSeed();
    reset();
    const bool isAccepted = exec() == Accepted;
    background_.drop();
    return isAccepted ? found_ : std::vector<exporting::Exhibit>();
}

void BatchDialog::reset() {
    background_.drop();
    found_.clear();
    setOptionalText(status_, {});
    progress_->hide();
    keep_->hide();
    generate_->setText(tr("Generate"));
}

void BatchDialog::search() {
    reset();
    generator::Request request = form_->request();
    request.count = count_->value();
    progress_->setRange(0, request.count);
    foundSoFar_ = std::make_shared<std::atomic<int>>(0);
    background_.start(
        [request, found = foundSoFar_](const Background::StopFlag& stop) {
            return generator::generate(request, {&stop, [&](const generator::Headway& now) {
                                                     *found = now.puzzlesFound;
                                                 }});
        },
        [this](const generator::Result& result) { showResult(result); });
}

void BatchDialog::showResult(const generator::Result& result) {
    reset();
    for (const auto& [puzzle, outcome, difficulty] : result.puzzles) {
        found_.push_back({puzzle, outcome, true});
    }
    if (result.kind == generator::Result::Kind::Done) {
        accept();
        return;
    }
    setOptionalText(status_, translatedEach(result.why).join(' '));
    keep_->setVisible(!found_.empty());
}

} // namespace caracole
