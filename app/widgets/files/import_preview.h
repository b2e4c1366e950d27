#pragma once

#include "app/control/background.h"
#include "solver/format/reading.h"

#include <QDialog>

#include <optional>
#include <string_view>
#include <vector>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;

namespace caracole {

class BoardPicture;
class LegendForm;

/// Shows how a loose grid or FEN was read, and lets the user change its type, piece, men and
/// legend.
class ImportPreview : public QDialog {
    Q_OBJECT

public:
    /// Takes a text and its puzzles as first read. Where that involved a guess, it shows the first
    /// of them. Gives the puzzles that the user accepts, or none.
    static std::vector<Reading> confirm(QWidget* parent, std::string_view text,
                                        std::vector<Reading> readings);

private:
    ImportPreview(QWidget* parent, std::string_view text, std::vector<Reading> readings);

    QLayout* makeControls();
    QLayout* makePictures();
    void readAgain(const std::optional<Legend>& legend);
    void accept() override;
    void takeReadings(std::vector<Reading> readings);
    void showFailure(const QString& why);
    void showChoices();
    void showPiece();
    void showLegend();
    void showReading();

    std::string_view text_;
    std::vector<Reading> readings_;
    /// Empty until the user chooses, so that each reading makes its own guess.
    std::string chosenType_;
    std::optional<Piece> chosenPiece_;
    bool wantsChessmen_;
    BoardPicture* start_;
    BoardPicture* goal_;
    QLabel* startCaption_;
    QLabel* goalCaption_;
    QComboBox* type_;
    QLabel* pieceHeading_;
    QComboBox* piece_;
    QCheckBox* chessmen_;
    QLabel* legendHeading_;
    LegendForm* legend_;
    QLabel* doubt_;
    QLabel* remarks_;
    QDialogButtonBox* buttons_;
    Background rereading_;
};

} // namespace caracole
