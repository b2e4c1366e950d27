#include "solver/study/maps/movement.h"

namespace caracole {

// A ribbon is drawn with a rook, but bends on every square that it crosses.
Movement::Movement(const Description& type, Piece mover)
    : mustTurn_(type.notation == Notation::Ribbon), slides_(mover.slides() && !mustTurn_),
      steps_(mover.steps()), roles_(256) {
    roles_[slot(letter::hole)].isClosed = true;
    for (const Brush& brush : type.brushes) {
        const Figure& figure = brush.figure;
        roles_[slot(brush.letter)] = {figure.blocks,
                                      !figure.blocks && figure.shape != Figure::Shape::Mover};
    }
}

} // namespace caracole
