#pragma once

#include "solver/format/loose/layout/layout.h"

namespace caracole::loose {

/// The rows of a sheet that hold squares, however many grids they make.
struct Body {
    Body(Sheet sheet, const Hints& hints);

    /// Words beside them are gone, but those between two grids are still there.
    Rows rows;
    /// Every row that has words, whole.
    Rows worded;
    bool hadFileLabels = false;
};

} // namespace caracole::loose
