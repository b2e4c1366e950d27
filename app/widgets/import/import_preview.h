#pragma once

#include "app/control/background.h"
#include "solver/format/reading.h"

#include <QDialog>

#include <optional>
#include <string_view>

class QComboBox;
class QDialogButtonBox;
class QLabel;

namespace caracole {

class BoardPicture;
class LegendForm;

/// Shows how a loose grid was read, and lets the user change its type and legend.
class ImportPreview : public QDialog {
    Q_OBJECT

public:
    /// Whether the reading involved a guess, which the user must see.
    static bool isNeededFor(const Reading& reading);
    /// Takes the text and its first reading. Gives the reading that the user accepts.
    static std::optional<Reading> confirm(QWidget* parent, std::string_view text, Reading reading);

private:
    ImportPreview(QWidget* parent, std::string_view text, Reading reading);

    QLayout* makeControls();
    QLayout* makePictures();
    void readAgain(const std::optional<Legend>& legend);
    void accept() override;
    void takeReading(Reading reading);
    void showFailure(const QString& why);
    void showLegend();
    void showReading();

    std::string_view text_;
    Reading reading_;
    BoardPicture* start_;
    BoardPicture* goal_;
    QLabel* startCaption_;
    QLabel* goalCaption_;
    QComboBox* type_;
    QLabel* legendHeading_;
    LegendForm* legend_;
    QLabel* doubt_;
    QLabel* remarks_;
    QDialogButtonBox* buttons_;
    Background rereading_;
};

} // namespace caracole
