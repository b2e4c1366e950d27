#pragma once

#include "app/control/editing/silhouette.h"

#include <optional>

class QWidget;

/// Each shows the board as its size and threshold are chosen, and gives none if it is cancelled.
namespace caracole {

std::optional<Board> askForShapeOfLetters(QWidget* parent);
std::optional<Board> askForShapeOfPicture(QWidget* parent, const Silhouette& picture);

} // namespace caracole
