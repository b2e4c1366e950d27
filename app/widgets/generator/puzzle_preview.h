#pragma once

#include "solver/model/puzzle.h"

#include <QWidget>

namespace caracole {

/// A puzzle's starting position, to look at only.
class PuzzlePreview : public QWidget {
public:
    const std::optional<Puzzle>& puzzle() const { return puzzle_; }
    void setPuzzle(std::optional<Puzzle> puzzle);

    QSize sizeHint() const override { return {420, 380}; }
    QSize minimumSizeHint() const override { return {300, 200}; }

private:
    void paintEvent(QPaintEvent* event) override;

    std::optional<Puzzle> puzzle_;
};

} // namespace caracole
