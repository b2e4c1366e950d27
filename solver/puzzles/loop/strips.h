#pragma once

#include "solver/puzzles/loop/patch.h"
#include "solver/puzzles/loop/strip_automaton.h"

#include <array>
#include <memory_resource>
#include <vector>

namespace caracole::loop {

/// A loop has so many more inward bends than outward ones.
constexpr int bendsOfALoop = 4;

/// A relaxation of the longest loop of one colour in a patch without ports.
///
/// The patch is cut into upright strips, and neighbours share one column, their seam. Each strip
/// draws its own best strands, with no regard for the others. On a seam square each of the two
/// earns half a square for a visit, and the right one pays the left one a price for the shape that
/// it draws. Where they draw the same the payments cancel. So, whatever the prices, the strips'
/// best earnings add up to at least the length of any loop that does not lie within one strip.
///
/// Bends have a price too, of which a loop is paid back exactly what it pays. Drawings that make up
/// several loops, or loops within a loop, are not.
class Strips {
public:
    /// In squares, for each shape.
    using Prices = std::array<float, shapeCount>;

    /// The patch must outlive them.
    Strips(const Patch& patch, int colour, int width, SearchContext& context);

    const Patch& patch() const { return patch_; }
    const StripAutomaton& automaton() const { return automaton_; }
    int colour() const { return colour_; }
    int count() const { return count_; }
    int width() const { return automaton_.width(); }
    int firstColumn(int strip) const { return strip * (width() - 1); }

    /// The strip's state before a row when no strand crosses there.
    int blank(int strip, int row) const {
        return StripAutomaton::blank(firstColumn(strip) + row + colour_);
    }

    /// One bit for each shape that a square allows. The last strip may overhang the patch.
    unsigned shapesOn(Square square) const;

    /// 1 if a shape bends the loop round its inside, -1 if away from it, and 0 for no visit.
    int bendOf(Square square, int shape) const {
        const bool hasLoopColour = (square.row + square.column + colour_) % 2 == 0;
        const bool cutsThatDiagonal = shape == Meeting || shape == Opening;
        if (sidesOfShape[shape] == 0) {
            return 0;
        }
        return hasLoopColour == cutsThatDiagonal ? 1 : -1;
    }
    /// In squares. Every strip pays it for each inward bend, and is paid it for each outward one.
    double bendPrice() const { return bendPrice_; }
    void setBendPrice(double price) { bendPrice_ = price; }

    /// Numbers the seam squares: the one on the left of this strip, which is not the first.
    int seam(int strip, int row) const { return row * (count_ - 1) + strip - 1; }
    std::pmr::vector<Prices>& prices() { return prices_; }
    const std::pmr::vector<Prices>& prices() const { return prices_; }

private:
    const Patch& patch_;
    int colour_;
    int count_;
    StripAutomaton automaton_;
    std::pmr::vector<Prices> prices_;
    double bendPrice_ = 0;
};

/// Moves the seams' prices so that neighbouring strips come to agree, which lowers their bound.
/// More rounds give a lower bound, and cost in proportion.
void balancePrices(Strips& strips, int rounds, SearchContext& context);

} // namespace caracole::loop
