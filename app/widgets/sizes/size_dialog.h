#pragma once

#include "app/widgets/sizes/size_model.h"
#include "app/widgets/window_parts.h"

#include <QDialog>

#include <array>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace caracole {

class SizeView;

/// The plain boards of many sizes, under the rules of the window's puzzle. It can stay open beside
/// the window, and searches only while it shows.
class SizeDialog : public QDialog {
    Q_OBJECT

public:
    explicit SizeDialog(const WindowParts& parts);

    /// Takes up the rules of the window's puzzle, to which a table must apply.
    void followRules();
    void done(int result) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    /// The least and the most of one side.
    using RangeBoxes = std::array<QSpinBox*, 2>;

    QLayout* makeForm();
    QLayout* makeButtons();
    RangeBoxes addRange(QBoxLayout& form, const QString& label, const QString& name);
    void ask();
    void showProgress();
    void pointAt(const QModelIndex& index);
    void openBoard(const QModelIndex& index);
    void copy();

    WindowParts parts_;
    Puzzle rules_;
    SizeModel sizes_;
    QPersistentModelIndex pointed_;
    bool isCopied_ = false;
    RangeBoxes rows_{};
    RangeBoxes columns_{};
    QComboBox* content_ = nullptr;
    QLabel* heading_;
    SizeView* view_;
    TileLegend* legend_;
    QLabel* detail_;
    QLabel* progress_;
    QPushButton* command_ = nullptr;
};

} // namespace caracole
