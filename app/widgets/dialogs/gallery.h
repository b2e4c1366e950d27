#pragma once

#include "solver/model/puzzle.h"

#include <QString>

#include <optional>
#include <vector>

class QListWidget;
class QWidget;

/// Dialogs that show puzzles as thumbnails, to choose one from.
namespace caracole {

struct GalleryCard {
    Puzzle puzzle;
    QString label;
    /// Shown while it is the chosen one.
    QString caption;
};

/// Makes a list a grid of thumbnails with their labels below.
void showAsGallery(QListWidget& list, const QString& accessibleName);
void addCard(QListWidget& gallery, const Puzzle& puzzle, const QString& label, int labelLines);

/// Returns the card that is opened. It begins at `first`.
std::optional<int> askForCard(QWidget* parent, const QString& title, std::vector<GalleryCard> cards,
                              int first, bool filtersByType);

/// A puzzle's notes often tell its answer.
std::optional<Puzzle> askForExample(QWidget* parent, bool showsNotes);

} // namespace caracole
