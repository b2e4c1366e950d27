#include "solver/puzzles/loop/layout.h"

#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/patch.h"

#include <algorithm>

namespace caracole::loop {
namespace {

/// How many columns of the last strip hang over the edge, if `indent` of the first one do.
int overhangOf(int indent, int columns, int stride) {
    return (stride - (indent + columns - 1) % stride) % stride;
}

/// A seam close to an edge loosens the bound, so the outer strips should overhang little.
int bestIndent(Layout layout, int columns, int stride) {
    const auto worseOverhang = [&](int indent) {
        return std::max(indent, overhangOf(indent, columns, stride));
    };
    int best = layout.indent;
    for (int indent = best + Layout::period; indent < stride; indent += Layout::period) {
        best = worseOverhang(indent) < worseOverhang(best) ? indent : best;
    }
    return best;
}

} // namespace

Part laidOut(const Part& part, Layout layout, int stripWidth, bool isReversed,
             SearchContext& context) {
    Canvas canvas =
        layout.isCrosswise ? part.canvas.transposed(context) : part.canvas.indented(0, context);
    const int columns = canvas.patch.columns();
    const int stride = stripWidth - 1;
    int colour = part.colour;
    int indent = bestIndent(layout, columns, stride);
    if (isReversed) {
        canvas = canvas.upsideDown(context);
        colour += canvas.patch.rows() + columns;
        indent = overhangOf(indent + Layout::period, columns, stride);
    }
    // Room for a beam matters more than the seams do.
    if (columns < Frontier::size) {
        indent = std::min(indent, Frontier::size - 1 - columns);
    }
    return {canvas.indented(indent, context), (colour + indent) % 2, part.bound};
}

} // namespace caracole::loop
