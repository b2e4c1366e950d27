#pragma once

#include "solver/model/board.h"
#include "solver/model/solution.h"
#include "solver/search/context.h"

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <vector>

namespace caracole::loop {

struct Rectangle {
    Square corner; ///< the top left square
    int rows = 0;
    int columns = 0;

    bool contains(Square square) const {
        return square.row >= corner.row && square.row < corner.row + rows &&
               square.column >= corner.column && square.column < corner.column + columns;
    }
    Square toLocal(Square square) const {
        return {square.row - corner.row, square.column - corner.column};
    }
    Square toOuter(Square local) const { return local + Offset{corner.row, corner.column}; }
};

/// The smallest rectangle round the squares added so far.
class Extent {
public:
    void add(Square square) {
        least_ = {std::min(least_.row, square.row), std::min(least_.column, square.column)};
        most_ = {std::max(most_.row, square.row), std::max(most_.column, square.column)};
    }

    Rectangle rectangle() const {
        return {least_, most_.row - least_.row + 1, most_.column - least_.column + 1};
    }

private:
    Square least_{Board::largestSide, Board::largestSide};
    Square most_;
};

/// A set of a square's sides.
using Sides = std::uint8_t;

namespace side {
constexpr Sides up = 1;
constexpr Sides left = 2;
constexpr Sides down = 4;
constexpr Sides right = 8;
constexpr Sides alongRow = left | right;
constexpr Sides alongColumn = up | down;
constexpr Sides all[] = {up, left, down, right};
} // namespace side

inline Sides opposite(Sides sides) {
    return (sides << 2 | sides >> 2) & 15;
}

/// The square across one side.
inline Square beyond(Square square, Sides one) {
    return {square.row + (one >> 2 & 1) - (one & 1), square.column + (one >> 3) - (one >> 1 & 1)};
}

/// The sides by which a loop leaves a square. A loop moves along a row and along a column by
/// turns, and changes colour at each move, so one of its two directions obeys this everywhere.
inline Sides exitsOf(Square square) {
    return (square.row + square.column) % 2 == 0 ? side::alongRow : side::alongColumn;
}

struct Cell {
    /// The sides that a loop may cross. Neighbours agree about the side between them.
    Sides open = 0;
    /// The sides that the present loop crosses: none, or one along each axis.
    Sides taken = 0;
    /// Whether every loop must visit the square.
    bool isRequired = false;
};

/// A rectangle of the board, with what a loop may do there and what the present loop does.
///
/// The loop may run on outside the patch. A place where it crosses the rim is a port, and must
/// stay in use. Places on the rim are numbered clockwise, from the bottom of the left side.
class Patch {
public:
    static constexpr int noPort = -1;

    Patch(int rows, int columns, std::pmr::memory_resource* memory);
    /// A copy would escape the memory budget.
    Patch(const Patch&) = delete;
    Patch(Patch&&) = default;
    Patch& operator=(const Patch&) = delete;
    Patch& operator=(Patch&&) = default;
    ~Patch() = default;

    int rows() const { return rows_; }
    int columns() const { return columns_; }
    int area() const { return rows_ * columns_; }
    Rectangle whole() const { return {{0, 0}, rows_, columns_}; }
    int index(Square square) const { return square.row * columns_ + square.column; }
    Square square(int index) const { return {index / columns_, index % columns_}; }

    Cell& operator[](Square square) { return cells_[index(square)]; }
    const Cell& operator[](Square square) const { return cells_[index(square)]; }
    Cell& operator[](int index) { return cells_[index]; }
    const Cell& operator[](int index) const { return cells_[index]; }

    /// Closes these sides of a square, and the same sides as its neighbours see them.
    void close(Square square, Sides sides);
    /// Makes every loop cross this side of a square.
    void force(Square square, Sides one);
    int requiredCount() const;

    /// Adds a move to the present loop, or takes it away.
    void flipSide(Square square, Sides one) {
        (*this)[square].taken ^= one;
        (*this)[beyond(square, one)].taken ^= opposite(one);
    }
    /// The side by which the present loop leaves one of its squares.
    Sides exitOf(Square square) const { return (*this)[square].taken & exitsOf(square); }

    /// How many squares the present loop visits here.
    int length() const;
    void eraseLoop();
    /// The squares of the present loop in order, in a patch that holds the whole of one.
    std::pmr::vector<Square> route(SearchContext& context) const;
    std::optional<Square> firstVisited(const Rectangle& within) const;

    int rimSize() const { return static_cast<int>(partners_.size()); }
    /// The port at which the loop comes back after leaving by this one, or `noPort`.
    int partner(int place) const { return partners_[place]; }

    /// A part of this patch, whose ports are where the present loop crosses the part's rim.
    Patch cut(const Rectangle& part, SearchContext& context) const;
    /// Takes over the loop of a patch that was cut out at this corner.
    void paste(const Patch& part, Square corner);
    /// Exchanges rows and columns, in a patch without ports.
    Patch transposed(SearchContext& context) const;

private:
    /// A move out of a square.
    struct Step {
        Square from;
        Sides side;
    };

    int placeOf(Step outwards) const;
    Step outwardsAt(int place) const;
    void linkPorts(Patch& piece, const Rectangle& part, SearchContext& context) const;

    int rows_;
    int columns_;
    std::pmr::vector<Cell> cells_;
    std::pmr::vector<int> partners_;
};

/// A patch that holds a whole loop, and knows where it lies on the board.
struct Canvas {
    Patch patch;
    /// The board's square under the patch's top left one.
    Square corner;
    bool isTransposed = false;
    /// If so, the patch runs up and left from the corner.
    bool isUpsideDown = false;

    /// A copy with so many closed columns added on the left.
    Canvas indented(int columns, SearchContext& context) const;
    Canvas transposed(SearchContext& context) const {
        return {patch.transposed(context), corner, !isTransposed, isUpsideDown};
    }
    /// Rotated by half a turn.
    Canvas upsideDown(SearchContext& context) const;

    /// The board's square under one of the patch, and the other way round.
    Square onBoard(Square local) const;
    Square inPatch(Square square) const;

    /// Replaces the loop by that of a canvas whose loop lies within this one.
    void adoptLoop(const Canvas& inner, SearchContext& context);
    /// Offers the loop, as a route that begins with `played`, if it is the longest so far.
    void offer(const Solution& played, SearchContext& context) const;
};

} // namespace caracole::loop
