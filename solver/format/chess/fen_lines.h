#pragma once

#include "solver/format/lines.h"

#include <memory>

namespace caracole {

/// A line on which any position is one plain word.
struct FenLine {
    Line line;
    /// What the line points into, if it had to be rewritten.
    std::shared_ptr<const std::string> rewritten{};
    /// Whether a space or a line break was taken out of a position.
    bool wasBroken = false;
};

/// The next line with its links opened, together with any lines that its position runs on to.
std::optional<FenLine> takeFenLine(LineReader& lines);

/// For a line that is known to begin with a position.
FenLine closedUp(const Line& line);

} // namespace caracole
