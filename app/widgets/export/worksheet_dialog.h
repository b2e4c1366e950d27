#pragma once

#include "app/widgets/export/output_dialog.h"

class QCheckBox;
class QLineEdit;

namespace caracole {

class PuzzleList;

/// Gathers puzzles into a worksheet with its key.
class WorksheetDialog : public OutputDialog {
    Q_OBJECT

public:
    explicit WorksheetDialog(const WindowParts& parts);

    /// For printing, an empty worksheet gets the window's puzzle.
    void present(bool isForPrinting);

private:
    std::vector<exporting::Exhibit> exhibits() const override;
    exporting::Options options() const override;
    QString suggestedName() const override;
    void completeExhibits() override;

    void refresh();
    /// Finds the missing answers one at a time, so that the preview has a key.
    void solveNext();

    PuzzleList* puzzles_;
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
