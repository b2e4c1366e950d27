#include "app/widgets/export/destinations.h"

#include "app/control/settings.h"
#include "app/export/exporter.h"
#include "app/export/paragraph.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/save_path.h"

#include <QCoreApplication>
#include <QDir>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QRadioButton>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

#ifdef CARACOLE_PRINTS_BY_CUPS
#include <cups/cups.h>
#endif

namespace caracole {
namespace {

class Destinations {
    Q_DECLARE_TR_FUNCTIONS(Destinations)
};

const Setting<QString> exportFolder{"export/folder", {}};

QString asFileName(const QString& title) {
    static const QRegularExpression unfit(R"([\\/:*?"<>|]+|^\.+)");
    constexpr int longest = 60;
    return exporting::plainLine(title.left(longest)).replace(unfit, " ").simplified();
}

/// Mends Qt's own dialog, which Linux has. Elsewhere none of these parts is found.
class PrintDialog final : public QPrintDialog {
public:
    using QPrintDialog::QPrintDialog;

    void accept() override {
        if (!mayUseFileName()) {
            return;
        }
        const QPageRanges ranges = takeTypedPages();
        QPrintDialog::accept();
        if (!ranges.isEmpty()) {
            printer()->setPageRanges(ranges);
        }
    }

private:
    /// Qt asks about a bare name in the working folder, and then writes it in the home folder.
    bool mayUseFileName() {
        const auto* field = findChild<QLineEdit*>("filename");
        return field == nullptr || !field->isEnabled() || QDir::isAbsolutePath(field->text()) ||
               QDir::current() == QDir::home() ||
               mayWriteTo(this, QDir::home().filePath(field->text()));
    }

    /// Qt 6.4 refuses every list of pages, and later versions have CUPS choose them a second time.
    /// So Qt is told "all". It still refuses a list that is no list.
    QPageRanges takeTypedPages() {
        const auto* field = findChild<QLineEdit*>("pagesLineEdit");
        auto* all = findChild<QRadioButton*>("printAll");
        if (field == nullptr || all == nullptr || !field->isEnabled()) {
            return {};
        }
        QPageRanges ranges = QPageRanges::fromString(field->text());
        if (!ranges.isEmpty()) {
            all->setChecked(true);
        }
        return ranges;
    }
};

/// Throws if the job that this thread has just sent was refused.
void checkJobWasTaken() {
#ifdef CARACOLE_PRINTS_BY_CUPS
    if (cupsLastError() >= IPP_STATUS_REDIRECTION_OTHER_SITE) {
        throw exporting::ExportError(Destinations::tr("The printer refused the job: %1")
                                         .arg(QString::fromUtf8(cupsLastErrorString())));
    }
#endif
}

void keepChosenPages(exporting::Pages& pages, const QPrinter& printer) {
    const QPageRanges ranges = printer.pageRanges();
    std::vector<std::vector<exporting::Drawing>> chosen;
    for (int page = 0; page < pages.count(); ++page) {
        if (ranges.isEmpty() || ranges.contains(page + 1)) {
            chosen.push_back(std::move(pages.drawings[page]));
        }
    }
    if (chosen.empty()) {
        throw exporting::ExportError(Destinations::tr("The sheet has none of those pages."));
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst) {
        std::reverse(chosen.begin(), chosen.end());
    }
    pages.drawings = std::move(chosen);
}

} // namespace

QString askExportPath(QWidget* parent, const WindowParts& parts, const QString& name,
                      exporting::Format format) {
    const QString extension = extensionOf(format);
    QString folder = parts.settings.get(exportFolder);
    if (folder.isEmpty() || !QDir(folder).exists()) {
        folder = parts.files.path().isEmpty() ? QDir::homePath()
                                              : QFileInfo(parts.files.path()).absolutePath();
    }
    QString path = askSavePath(
        parent, Destinations::tr("Export"),
        QDir(folder).filePath(asFileName(name) + "." + extension),
        Destinations::tr("%1 files (*.%2)").arg(extension.toUpper(), extension), {extension});
    if (!path.isEmpty()) {
        parts.settings.set(exportFolder, QFileInfo(path).absolutePath());
    }
    return path;
}

std::shared_ptr<QPrinter> askPrinter(QWidget* parent, const exporting::Options& options) {
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(options.paper);
    if (options.colours == exporting::Colours::Grey) {
        printer->setColorMode(QPrinter::GrayScale);
    }
    return PrintDialog(printer.get(), parent).exec() == QDialog::Accepted ? printer : nullptr;
}

void printExport(QPrinter& printer, const std::vector<exporting::Exhibit>& exhibits,
                 exporting::Options options, const exporting::Progress& progress) {
    printer.setPageOrientation(QPageLayout::Portrait);
    options.paper = printer.pageLayout().pageSize();
    if (printer.colorMode() == QPrinter::GrayScale) {
        options.colours = exporting::Colours::Grey;
    }
    exporting::Pages pages = layOut(exhibits, options, exporting::Format::Pdf, progress);
    keepChosenPages(pages, printer);
    // Qt would write straight over the old file, and say nothing of a full disk.
    if (!printer.outputFileName().isEmpty()) {
        exporting::saveBytes(printer.outputFileName(), pdfOf(pages, progress), progress);
        return;
    }
    progress.check();
    printer.setFullPage(true);
    printer.setDocName(exporting::plainLine(pages.title));
    // CUPS prints whatever it has been given of an aborted job, so from here it runs to its end.
    paintPages(printer, pages, {nullptr, progress.report});
    checkJobWasTaken();
}

} // namespace caracole
