#pragma once

#include "app/widgets/export/output_dialog.h"
#include "solver/format/book.h"

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace caracole {

/// Prints the open book's puzzles as a worksheet with its key.
class WorksheetDialog : public OutputDialog {
    Q_OBJECT

public:
    explicit WorksheetDialog(const WindowParts& parts);

    void present(bool isForPrinting);

private:
    std::vector<exporting::Exhibit> exhibits() const override;
    exporting::Options options() const override;
    QString suggestedName() const override;

    void refresh();
    /// Finds the missing answers one at a time, so that the preview has a key.
    void solveNext();

    /// Those of the range that can be played, with their numbers in the book.
    std::vector<std::pair<SharedPage, int>> chosenPages() const;
    exporting::Exhibit exhibitOf(const SharedPage& page) const;

    Pages pages_;
    /// What was searched with the full limits.
    ByPage<Outcome> answers_;
    std::string bookTitle_;
    QSpinBox* first_;
    QSpinBox* last_;
    QFormLayout* fields_;
    QLineEdit* heading_;
    QComboBox* perPage_ = nullptr;
    QComboBox* paper_ = nullptr;
    QCheckBox* key_;
    QCheckBox* lengths_;
    QCheckBox* grey_;
    QLabel* note_;
    ExportTask solving_;
};

} // namespace caracole
