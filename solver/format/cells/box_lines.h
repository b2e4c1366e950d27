#pragma once

#include "solver/format/cells/rows.h"

#include <vector>

namespace caracole::loose {

/// A line of a drawing with boxes, measured in characters.
struct BoxLine {
    explicit BoxLine(const Line& source);

    Line line;
    /// Whether it is drawn between rows, as "+---+---+" is.
    bool isRule = false;
    /// Whether it is a rule that does not begin with a corner.
    bool isOpen = false;
    /// The column of each bar, or in a rule of each junction.
    std::vector<int> posts;
    /// For each column of a rule, whether a line is drawn there.
    std::vector<bool> strokes;

    /// The text before the first bar, between the bars, and after the last.
    Row segments() const;
    bool isRow() const { return !isRule && !posts.empty(); }
};

} // namespace caracole::loose
