#pragma once

#include "solver/model/puzzle.h"

#include <QDialog>
#include <QListWidget>

#include <optional>
#include <vector>

namespace caracole {

/// Shows puzzles as thumbnails, to choose one from.
class Gallery : public QDialog {
    Q_OBJECT

public:
    /// A puzzle's notes often tell its answer.
    static std::optional<Puzzle> choose(QWidget* parent, const QString& title,
                                        std::vector<Puzzle> puzzles, bool showsNotes);

private:
    Gallery(QWidget* parent, std::vector<Puzzle> puzzles, bool showsNotes);

    QWidget* makeTypeFilter();
    void showOnly(const std::string& type);

    const std::vector<Puzzle> puzzles_;
    QListWidget* list_;
};

} // namespace caracole
