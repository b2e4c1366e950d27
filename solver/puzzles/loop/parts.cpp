// A loop has a face of its own colour on the inner side of every move. So if such a face is
// outside, its four neighbours are too, and two faces with no move between them are always on the
// same side. Spreading this from the rim finds faces that no loop of the colour encloses. A loop's
// inside is connected, so it lies within one connected set of the other faces.
#include "solver/puzzles/loop/parts.h"

#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/kinds.h"

#include <algorithm>
#include <memory_resource>
#include <utility>

namespace caracole::loop {
namespace {

/// The move along one side of a face, which is named by its top left square.
struct Border {
    Square from;
    Sides side;

    Square to() const { return beyond(from, side); }
};

Border borderOf(Square face, Sides one) {
    const bool isFar = one == side::down || one == side::right;
    return {isFar ? beyond(face, one) : face,
            (one & side::alongColumn) != 0 ? side::right : side::down};
}

class PartFinder {
public:
    PartFinder(const Canvas& region, int colour, SearchContext& context)
        : region_(region), patch_(region.patch), colour_(colour),
          context_(context), faces_{{-1, -1}, patch_.rows() + 1, patch_.columns() + 1},
          isReached_(static_cast<std::size_t>(faces_.rows) * faces_.columns, false,
                     context.memory()),
          reached_(context.memory()) {}

    std::vector<Part> find(int shortest) {
        std::vector<Part> parts;
        flood(faces_.corner,
              [&](Square face, Sides one) { return hasLoopColour(face) || !isOpen(face, one); });
        const int required = patch_.requiredCount();
        for (int index = 0; index < patch_.area(); ++index) {
            flood(patch_.square(index), [](Square /*face*/, Sides /*one*/) { return true; });
            // Each square of a loop is a corner of a face inside.
            if (reached_.empty() || 4 * std::ssize(reached_) < shortest) {
                continue;
            }
            if (Part part = partRoundReached(); part.bound >= std::max(shortest, 1) &&
                                                part.canvas.patch.requiredCount() == required) {
                parts.push_back(std::move(part));
            }
        }
        return parts;
    }

private:
    bool hasLoopColour(Square face) const { return (face.row + face.column + colour_) % 2 == 0; }

    bool isOpen(Square face, Sides one) const {
        const Border border = borderOf(face, one);
        return patch_.whole().contains(border.from) &&
               (patch_[border.from].open & border.side) != 0;
    }

    /// Leaves in `reached_` the faces that this flood gets to and no earlier one did.
    template <typename Test> void flood(Square first, const Test& mayCross) {
        reached_.clear();
        reach(first);
        std::size_t next = 0;
        while (next < reached_.size()) {
            context_.poll();
            const Square face = reached_[next++];
            for (const Sides one : side::all) {
                if (faces_.contains(beyond(face, one)) && mayCross(face, one)) {
                    reach(beyond(face, one));
                }
            }
        }
    }

    void reach(Square face) {
        const Square local = faces_.toLocal(face);
        if (const int index = local.row * faces_.columns + local.column; !isReached_[index]) {
            isReached_[index] = true;
            reached_.push_back(face);
        }
    }

    Part partRoundReached() const {
        Extent extent;
        for (const Square face : reached_) {
            extent.add(face);
            extent.add(face + Offset{1, 1});
        }
        const Rectangle box = extent.rectangle();
        Patch patch(box.rows, box.columns, context_.memory());
        Kinds kinds{};
        const auto open = [&](Square square, Sides one) {
            Cell& cell = patch[box.toLocal(square)];
            kinds[kindOf(square)] += cell.open == 0 ? 1 : 0;
            cell.open |= one;
            cell.isRequired = patch_[square].isRequired;
        };
        for (const Square face : reached_) {
            context_.poll();
            for (const Sides one : side::all) {
                if (hasLoopColour(face) && isOpen(face, one)) {
                    const Border border = borderOf(face, one);
                    open(border.from, border.side);
                    open(border.to(), opposite(border.side));
                }
            }
        }
        return {{std::move(patch), region_.onBoard(box.corner), region_.isTransposed,
                 region_.isUpsideDown},
                hasLoopColour(box.corner) ? 0 : 1,
                KindBound(kinds, box).length()};
    }

    const Canvas& region_;
    const Patch& patch_;
    int colour_;
    SearchContext& context_;
    /// The patch's faces and a frame of those round it.
    Rectangle faces_;
    std::pmr::vector<bool> isReached_;
    std::pmr::vector<Square> reached_;
};

/// Whether the patches are alike once the second is reversed along these axes.
bool matchReversed(const Patch& one, const Patch& other, Sides axes) {
    for (int index = 0; index < one.area(); ++index) {
        const auto [row, column] = one.square(index);
        const Cell image =
            other[Square{(axes & side::alongColumn) != 0 ? one.rows() - 1 - row : row,
                         (axes & side::alongRow) != 0 ? one.columns() - 1 - column : column}];
        if (one[index].open != ((image.open & ~axes) | opposite(image.open & axes)) ||
            one[index].isRequired != image.isRequired) {
            return false;
        }
    }
    return true;
}

/// Whether a shift or a reflection takes the loops of one part to those of the other.
bool areAlike(const Part& one, const Part& other, SearchContext& context) {
    const Patch& patch = one.canvas.patch;
    const Patch& image = other.canvas.patch;
    context.poll();
    if (patch.rows() != image.rows() || patch.columns() != image.columns()) {
        return false;
    }
    context.poll(patch.area() / 4);
    // Reversing an odd number of squares, and so an even number of faces, exchanges their colours.
    const auto matches = [&](Sides axes, int reversedSquares) {
        return (one.colour + other.colour + reversedSquares) % 2 == 0 &&
               matchReversed(patch, image, axes);
    };
    return matches(0, 0) || matches(side::alongRow, patch.columns()) ||
           matches(side::alongColumn, patch.rows()) ||
           matches(side::alongRow | side::alongColumn, patch.rows() + patch.columns());
}

/// How many columns of the last strip hang over the edge, if `indent` of the first one do.
int overhangOf(int indent, int columns, int stride) {
    return (stride - (indent + columns - 1) % stride) % stride;
}

/// A seam close to an edge loosens the bound, so the outer strips should overhang little.
int bestIndent(StripLayout layout, int columns, int stride) {
    const auto worseOverhang = [&](int indent) {
        return std::max(indent, overhangOf(indent, columns, stride));
    };
    int best = layout.indent;
    for (int indent = best + StripLayout::period; indent < stride; indent += StripLayout::period) {
        best = worseOverhang(indent) < worseOverhang(best) ? indent : best;
    }
    return best;
}

} // namespace

std::vector<Part> partsOf(const Canvas& region, int shortest, SearchContext& context) {
    std::vector<Part> parts;
    for (const int colour : {0, 1}) {
        for (Part& part : PartFinder(region, colour, context).find(shortest)) {
            if (std::ranges::none_of(
                    parts, [&](const Part& known) { return areAlike(known, part, context); })) {
                parts.push_back(std::move(part));
            }
        }
    }
    return parts;
}

Part laidOut(const Part& part, StripLayout layout, int stripWidth, bool isReversed,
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
        indent = overhangOf(indent + StripLayout::period, columns, stride);
    }
    // Room for a beam matters more than the seams do.
    if (columns < Frontier::size) {
        indent = std::min(indent, Frontier::size - 1 - columns);
    }
    return {canvas.indented(indent, context), (colour + indent) % 2, part.bound};
}

} // namespace caracole::loop
