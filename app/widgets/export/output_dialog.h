#pragma once

#include "app/export/exhibit.h"
#include "app/export/options.h"
#include "app/widgets/export/export_task.h"
#include "app/widgets/window_parts.h"

#include <QDialog>

#include <vector>

class QComboBox;
class QLabel;
class QProgressBar;

namespace caracole {

class ExportPreview;

/// A form beside a preview, which saves or prints what that shows. It lives as long as the window,
/// so it keeps its choices, and cancelled work can end in its own time.
class OutputDialog : public QDialog {
    Q_OBJECT

public:
    /// While it is saving, this cancels that and leaves the dialog open.
    void reject() override;

protected:
    explicit OutputDialog(const WindowParts& parts);

    /// Empty if there is nothing to export.
    virtual std::vector<exporting::Exhibit> exhibits() const = 0;
    virtual exporting::Options options() const = 0;
    virtual exporting::Format format() const { return exporting::Format::Pdf; }
    /// For the file, without an extension.
    virtual QString suggestedName() const = 0;

    const WindowParts& parts() const { return parts_; }
    /// The empty panel on the left.
    QWidget* form() const { return form_; }
    ExportPreview& preview() const { return *preview_; }

    /// Shows the dialog with Print or Save as its default button.
    void run(bool prefersPrinting);
    void refreshPreview();

    /// A list whose choice is remembered from one launch to the next.
    QComboBox* choiceBox(const char* name, const std::vector<std::pair<QString, QVariant>>& choices,
                         const QVariant& usual);
    QComboBox* paperBox();
    static QPageSize paperIn(const QComboBox& box);

private:
    void save();
    void print();
    /// Ends the dialog with `news` in the status bar, or else says `apology` and stays.
    void
    produce(std::function<void(const std::vector<exporting::Exhibit>&, const exporting::Progress&)>
                work,
            bool needsAnswers, const QString& news, const QString& apology);
    void showProgress(bool isSolving, int done, int total);
    void showState();

    WindowParts parts_;
    QWidget* form_;
    ExportPreview* preview_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* save_;
    QPushButton* print_;
    QPushButton* close_;
    QString apology_;
    ExportTask task_;
};

} // namespace caracole
