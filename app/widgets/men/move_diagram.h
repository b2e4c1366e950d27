#pragma once

#include "solver/model/men.h"

#include <QWidget>

#include <optional>
#include <vector>

namespace caracole {

/// A small board around a man, on which his leaps are ticked, with arrows around it for his slides.
/// A tick sets all the reflections of a move, since a piece has no favourite direction.
class MoveDiagram : public QWidget {
    Q_OBJECT

public:
    /// The longest leap that it has a square for.
    static constexpr int reach = 4;

    /// A longer leap of the piece gets a box below the board.
    MoveDiagram(const Piece& piece, bool allowsSlides);

    /// In the fewest parts. Unset while nothing is ticked.
    std::optional<Piece> piece() const;
    void setSide(Side side);

signals:
    void changed();

private:
    class Cell;

    bool has(const Piece& part) const;
    void toggle(const Piece& part);
    void showTicks();

    /// Leapers, the rook and the bishop.
    std::vector<Piece> ticked_;
    Side side_ = Side::White;
    std::vector<Cell*> cells_;
};

} // namespace caracole
