#pragma once

#include "solver/model/men.h"

#include <optional>
#include <vector>

class QWidget;

/// The dialog in which a piece's moves are ticked. Each gives nothing if it is cancelled.
namespace caracole {

std::optional<Piece> designPiece(QWidget* parent, const Piece& start, bool allowsSlides);
/// Also asks which of these sides he is on. He has no letter yet.
std::optional<Definition> designMan(QWidget* parent, const Definition& start,
                                    const std::vector<Side>& sides);

} // namespace caracole
