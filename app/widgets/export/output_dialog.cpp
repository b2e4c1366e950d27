#include "app/widgets/export/output_dialog.h"

#include "app/control/settings.h"
#include "app/export/exporter.h"
#include "app/widgets/export/destinations.h"
#include "app/widgets/export/export_preview.h"
#include "app/widgets/kit/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QPrinter>
#include <QProgressBar>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace caracole {

using exporting::Exhibit;

OutputDialog::OutputDialog(const WindowParts& parts)
    : QDialog(parts.window), parts_(parts), form_(new QWidget(this)), preview_(new ExportPreview),
      status_(plainLabel({}, "muted")), progress_(new QProgressBar) {
    status_->setObjectName("exportStatus");
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    form_->setMinimumWidth(fontMetrics().averageCharWidth() * 44);

    auto* buttons = new QDialogButtonBox;
    print_ = buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole);
    save_ = buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole);
    close_ = buttons->addButton(QDialogButtonBox::Close);
    print_->setObjectName("printExport");
    save_->setObjectName("saveExport");
    close_->setObjectName("closeExport");

    auto* foot = new QHBoxLayout;
    foot->setSpacing(16);
    foot->addWidget(status_);
    foot->addWidget(progress_, 1);
    foot->addWidget(buttons);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 12);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(12);
    grid->addWidget(form_, 0, 0);
    grid->addWidget(preview_, 0, 1);
    grid->addLayout(foot, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    resize(940, 640);

    connect(save_, &QPushButton::clicked, this, &OutputDialog::save);
    connect(print_, &QPushButton::clicked, this, &OutputDialog::print);
    connect(close_, &QPushButton::clicked, this, &OutputDialog::reject);
    connect(preview_, &ExportPreview::changed, this, &OutputDialog::showState);
    connect(&task_, &ExportTask::progressed, this, &OutputDialog::showProgress);
    connect(&task_, &ExportTask::cancelled, this, [this] {
        showState();
        status_->setText(tr("Cancelled. Nothing was written."));
    });
    connect(&task_, &ExportTask::failed, this, [this](const QString& cause) {
        showState();
        ask(this, apology_, cause);
    });
}

void OutputDialog::reject() {
    if (task_.isRunning()) {
        task_.cancel();
    } else {
        QDialog::reject();
    }
}

void OutputDialog::run(bool prefersPrinting) {
    QPushButton* usual = prefersPrinting ? print_ : save_;
    usual->setDefault(true);
    (usual->isEnabled() ? usual : form_)->setFocus();
    preview_->setAnimates(!parts_.settings.get(setting::reducedMotion));
    exec();
    // Or the next opening would flash this answer, even in Play mode.
    preview_->displayMessage({});
}

void OutputDialog::refreshPreview() {
    preview_->display(exhibits(), options(), format());
}

QComboBox* OutputDialog::choiceBox(const char* name,
                                   const std::vector<std::pair<QString, QVariant>>& choices,
                                   const QVariant& usual) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (const auto& [text, value] : choices) {
        box->addItem(text, value);
    }
    const QByteArray key = QByteArray("export/") + name;
    const int stored = parts_.settings.get(Setting<int>{key.constData(), usual.toInt()});
    box->setCurrentIndex(std::max(0, box->findData(stored)));
    connect(box, &QComboBox::activated, this, [this, box, key, usual] {
        parts_.settings.set(Setting<int>{key.constData(), usual.toInt()},
                            box->currentData().toInt());
    });
    return box;
}

QComboBox* OutputDialog::paperBox() {
    std::vector<std::pair<QString, QVariant>> papers;
    for (const auto id :
         {QPageSize::A4, QPageSize::Letter, QPageSize::A3, QPageSize::A5, QPageSize::Legal}) {
        papers.emplace_back(QPageSize::name(id), static_cast<int>(id));
    }
    return choiceBox("paper", papers, static_cast<int>(exporting::usualPaper().id()));
}

QPageSize OutputDialog::paperIn(const QComboBox& box) {
    return {static_cast<QPageSize::PageSizeId>(box.currentData().toInt())};
}

void OutputDialog::save() {
    // Return in a number's field clicks the default button, and the number must count.
    save_->setFocus();
    const QString path = askExportPath(this, parts_, suggestedName(), format());
    if (path.isEmpty()) {
        return;
    }
    const QString shown = QDir::toNativeSeparators(path);
    produce(
        [path, options = options(), format = format()](const auto& exhibits, const auto& progress) {
            exporting::save(exhibits, options, format, path, progress);
        },
        options().needsAnswers(), tr("Exported to %1").arg(shown),
        tr("Cannot write %1").arg(shown));
}

void OutputDialog::print() {
    print_->setFocus();
    if (const std::shared_ptr<QPrinter> printer = askPrinter(this, options())) {
        const QString news =
            printer->outputFileName().isEmpty()
                ? tr("Sent to the printer %1.").arg(printer->printerName())
                : tr("Exported to %1").arg(QDir::toNativeSeparators(printer->outputFileName()));
        produce(
            [printer, options = options()](const auto& exhibits, const auto& progress) {
                printExport(*printer, exhibits, options, progress);
            },
            options().needsAnswers(), news, tr("Cannot print"));
    }
}

void OutputDialog::produce(
    std::function<void(const std::vector<Exhibit>&, const exporting::Progress&)> work,
    bool needsAnswers, const QString& news, const QString& apology) {
    apology_ = apology;
    task_.start([this, work = std::move(work), needsAnswers, news, given = exhibits(),
                 limits = parts_.settings.limits()](const exporting::Progress& progress) {
        std::vector<Exhibit> exhibits = given;
        if (needsAnswers) {
            findAnswers(exhibits, limits, progress);
        }
        work(exhibits, progress);
        return [this, news] {
            parts_.tell(news);
            showState();
            accept();
        };
    });
    showState();
    close_->setFocus();
}

void OutputDialog::showProgress(bool isSolving, int done, int total) {
    status_->setText(isSolving ? tr("Solving puzzle %1 of %2…").arg(done + 1).arg(total)
                               : tr("Drawing…"));
    // One long piece of work has no share to show.
    progress_->setRange(0, total > 1 ? total : 0);
    progress_->setValue(done);
    progress_->show();
}

void OutputDialog::showState() {
    const bool isWorking = task_.isRunning();
    const bool isReady = !isWorking && !preview_->isBlank();
    form_->setEnabled(!isWorking);
    save_->setEnabled(isReady);
    print_->setEnabled(isReady);
    print_->setVisible(!options().isForScreens());
    if (print_->isHidden()) {
        save_->setDefault(true);
    }
    close_->setText(isWorking ? tr("Cancel") : tr("Close"));
    if (!isWorking) {
        status_->clear();
        progress_->hide();
    }
}

} // namespace caracole
