#pragma once

#include "solver/model/puzzle.h"

#include <QWidget>

#include <optional>

namespace caracole {

/// A puzzle's start, only to be looked at. Any solution that the puzzle holds is drawn over it.
class BoardPicture : public QWidget {
public:
    explicit BoardPicture(const QString& accessibleName, QSize preferredSize = {});

    QSize sizeHint() const override { return preferredSize_; }

    const std::optional<Puzzle>& puzzle() const { return puzzle_; }
    /// Its solution must be legal.
    void setPuzzle(std::optional<Puzzle> puzzle);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize preferredSize_;
    std::optional<Puzzle> puzzle_;
};

/// The bare board, with no coordinates.
void paintThumbnail(QPainter& painter, const QRectF& rect, const Puzzle& puzzle);

} // namespace caracole
