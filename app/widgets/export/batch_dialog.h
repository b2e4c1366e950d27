#pragma once

#include "app/control/background.h"
#include "app/export/exhibit.h"
#include "solver/study/generator/generator.h"

#include <QDialog>

#include <vector>

class QLabel;
class QProgressBar;
class QSpinBox;

namespace caracole {

class RequestForm;

/// Asks the generator for several puzzles at once.
class BatchDialog : public QDialog {
    Q_OBJECT

public:
    explicit BatchDialog(QWidget* parent);

    /// They come with their answers. Empty if the user declines.
    std::vector<exporting::Exhibit> askForPuzzles();

private:
    void search();
    void showResult(const generator::Result& result);
    void reset();

    RequestForm* form_;
    QSpinBox* count_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* generate_;
    QPushButton* keep_;
    std::vector<exporting::Exhibit> found_;
    std::shared_ptr<std::atomic<int>> foundSoFar_;
    Background background_;
};

} // namespace caracole
