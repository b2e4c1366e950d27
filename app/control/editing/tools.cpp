#include "app/control/editing/tools.h"

#include "app/control/editing/area.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace caracole {
namespace {

std::vector<Square> onlyOn(const Board& board, std::vector<Square> squares) {
    std::erase_if(squares, [&](Square square) { return !board.contains(square); });
    return squares;
}

/// The squares that are joined to `seed` by their sides and are of its kind.
template <typename KindOf>
std::vector<Square> flood(const Board& board, Square seed, const KindOf& kindOf) {
    if (!board.contains(seed)) {
        return {};
    }
    const auto kind = kindOf(seed);
    std::vector<bool> isFound(board.area());
    isFound[board.index(seed)] = true;
    std::vector<Square> region = {seed};
    for (std::size_t next = 0; next < region.size(); ++next) {
        for (const Offset side : {Offset{-1, 0}, Offset{0, -1}, Offset{0, 1}, Offset{1, 0}}) {
            const Square square = region[next] + side;
            if (board.contains(square) && !isFound[board.index(square)] && kindOf(square) == kind) {
                isFound[board.index(square)] = true;
                region.push_back(square);
            }
        }
    }
    return region;
}

class BrushTool final : public Tool {
public:
    std::vector<Square> cover(const Gesture& gesture, const Board& grid,
                              const Puzzle& /*puzzle*/) const override {
        return onlyOn(grid, gesture.passed);
    }

    QRect reach(const Gesture& gesture) const override {
        QRect bounds;
        for (const Square square : gesture.passed) {
            bounds |= spanOf(square, square);
        }
        return bounds;
    }

    bool liftsPieces() const override { return true; }
};

class LineTool final : public Tool {
public:
    std::vector<Square> cover(const Gesture& gesture, const Board& grid,
                              const Puzzle& /*puzzle*/) const override {
        Gesture straight{{gesture.first()}};
        straight.extendTo(gesture.last());
        return onlyOn(grid, std::move(straight.passed));
    }

    QRect reach(const Gesture& gesture) const override {
        return spanOf(gesture.first(), gesture.last());
    }
};

class RectangleTool : public Tool {
public:
    std::vector<Square> cover(const Gesture& gesture, const Board& grid,
                              const Puzzle& /*puzzle*/) const override {
        return squaresIn(reach(gesture) & frameOf(grid));
    }

    QRect reach(const Gesture& gesture) const override {
        return spanOf(gesture.first(), gesture.last());
    }
};

class FillTool final : public Tool {
public:
    std::vector<Square> cover(const Gesture& gesture, const Board& grid,
                              const Puzzle& puzzle) const override {
        return flood(grid, gesture.first(), [&](Square square) {
            return std::tuple(grid.at(square), puzzle.marks.contains(square),
                              puzzle.clues.contains(square));
        });
    }

    bool followsDrag() const override { return false; }
};

class RectangleSelectTool final : public RectangleTool {
public:
    bool selects() const override { return true; }
};

/// An island of squares with all that stands on it, or a lake of holes.
class AreaSelectTool final : public Tool {
public:
    std::vector<Square> cover(const Gesture& gesture, const Board& grid,
                              const Puzzle& /*puzzle*/) const override {
        return flood(grid, gesture.first(), [&](Square square) { return grid.exists(square); });
    }

    bool followsDrag() const override { return false; }
    bool selects() const override { return true; }
};

template <typename Kind> const Tool& theOnly() {
    static const Kind tool;
    return tool;
}

} // namespace

void Gesture::extendTo(Square square) {
    const Square from = last();
    const Offset whole = square - from;
    const int steps = std::max(std::abs(whole.rows), std::abs(whole.columns));
    for (int step = 1; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        passed.push_back(from + Offset{static_cast<int>(std::lround(whole.rows * share)),
                                       static_cast<int>(std::lround(whole.columns * share))});
    }
}

Gesture Gesture::seenFrom(QPoint corner) const {
    Gesture seen = *this;
    for (Square& square : seen.passed) {
        square = asSquare(asPoint(square) - corner);
    }
    return seen;
}

const Tool& Tool::brush() {
    return theOnly<BrushTool>();
}

const Tool& Tool::line() {
    return theOnly<LineTool>();
}

const Tool& Tool::rectangle() {
    return theOnly<RectangleTool>();
}

const Tool& Tool::fill() {
    return theOnly<FillTool>();
}

const Tool& Tool::selectRectangle() {
    return theOnly<RectangleSelectTool>();
}

const Tool& Tool::selectArea() {
    return theOnly<AreaSelectTool>();
}

} // namespace caracole
