#pragma once

#include "solver/format/loose/cells/rows.h"

#include <optional>

/// The ways to cut lines into cells. The first two give nothing for text of another kind.
namespace caracole::loose {

std::optional<Sheet> cutAtBars(const std::vector<Line>& lines);
std::optional<Sheet> cutAtDelimiter(const std::vector<Line>& lines, char delimiter);
Sheet cutAtSpaces(const std::vector<Line>& lines);

/// The line's words, without brackets, quotes and box lines.
Row wordsOf(const Line& line);

} // namespace caracole::loose
