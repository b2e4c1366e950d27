#pragma once

#include "app/widgets/export/output_dialog.h"

class QActionGroup;
class QCheckBox;
class QFormLayout;
class QSpinBox;

namespace caracole {

/// Exports the window's puzzle as a picture, an animation or a step sheet.
class ExportDialog : public OutputDialog {
    Q_OBJECT

public:
    explicit ExportDialog(const WindowParts& parts);

    /// For printing it opens on the step sheet, and otherwise as it was left.
    void present(bool isForPrinting);

private:
    std::vector<exporting::Exhibit> exhibits() const override { return {exhibit_}; }
    exporting::Options options() const override;
    exporting::Format format() const override;
    QString suggestedName() const override;

    QLayout* makeProductBar();
    void makeFields();
    void takeAnswer();
    void resetRange();
    bool hidesAnswer() const;
    exporting::Product product() const;
    void refresh();
    void showFields();

    exporting::Exhibit exhibit_;
    QActionGroup* products_;
    QFormLayout* fields_;
    QCheckBox* reveal_;
    QLabel* note_;
    QComboBox* moment_ = nullptr;
    QSpinBox* step_ = nullptr;
    QSpinBox* first_ = nullptr;
    QSpinBox* last_ = nullptr;
    QComboBox* speed_ = nullptr;
    QComboBox* view_ = nullptr;
    QComboBox* format_ = nullptr;
    QComboBox* size_ = nullptr;
    QComboBox* paper_ = nullptr;
    QComboBox* colours_ = nullptr;
    QComboBox* tourLook_ = nullptr;
    QCheckBox* argument_ = nullptr;
    QCheckBox* grey_ = nullptr;
    QCheckBox* caption_ = nullptr;
    QCheckBox* goalMarkers_ = nullptr;
    QCheckBox* coordinates_ = nullptr;
    QCheckBox* lines_ = nullptr;
    QCheckBox* numbers_ = nullptr;
    QCheckBox* guards_ = nullptr;
};

} // namespace caracole
