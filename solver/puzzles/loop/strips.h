#pragma once

#include "solver/engines/key_table.h"
#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/patch.h"

#include <array>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

namespace caracole::loop {

/// What a loop can do on a square. Where no corner may open it can only miss the square.
enum Shape { Missed, Declined, LeftToDown, UpToRight, Meeting, Opening };

constexpr int shapeCount = 6;
constexpr std::array<Sides, shapeCount> sidesOfShape{0,
                                                     0,
                                                     side::left | side::down,
                                                     side::up | side::right,
                                                     side::left | side::up,
                                                     side::down | side::right};

struct ShapeSet {
    static constexpr unsigned passingBy = 1 << Missed | 1 << Declined;

    unsigned bits = 0;

    bool has(int shape) const { return (bits >> shape & 1) != 0; }
    bool hasVisit() const { return (bits & ~passingBy) != 0; }
};

/// The sweep's states and steps for a few neighbouring columns, numbered once for all rows. Strands
/// may come and go at both sides, and none may close.
///
/// A state is the frontier before a square, and a phase: the parity of the ends left of the strip
/// plus the row, the strip's first column and the loop's colour. An end whose partner lies outside
/// the strip is no opener. Before column 0 the frontier holds only the ends from above.
class StripAutomaton {
public:
    struct Arc {
        std::uint16_t from;
        std::uint16_t to;
    };

    /// The same arcs, as one state sees them. It has one, or two where it may open a corner.
    struct Step {
        /// Ends that the strip knows to be partners meet too, though no arc stands for that.
        std::uint16_t shape = Meeting;
        std::uint16_t to = 0;
        /// Where the shape is `Declined`, the state after an `Opening`.
        std::uint16_t toIfOpened = 0;
    };

    /// Up to 14 columns, so that a state's number fits 15 bits.
    StripAutomaton(int width, SearchContext& context);

    int width() const { return static_cast<int>(states_.size()); }
    /// The most states before any one column.
    int stateCount() const { return stateCount_; }
    /// The steps over a square, from a state before it to a state before the next.
    std::span<const Arc> arcs(int column, int shape) const {
        return arcs_[column * shapeCount + shape];
    }

    /// By state. Column 0, where a strand may enter or not, has none.
    std::span<const Step> steps(int column) const { return steps_[column]; }

    /// The state before column 0 that has no ends.
    static int blank(unsigned phase) { return static_cast<int>(phase & 1); }
    /// For the strip's part of a sweep's frontier, moved down to bit 0: a state with the same ends,
    /// and no link that the frontier lacks.
    int stateOf(int column, Frontier part, unsigned phase) const;

private:
    struct State {
        Frontier frontier;
        unsigned phase;

        std::array<std::uint64_t, 1> key() const;
        static State fromKey(KeyTable::Key key);
    };

    void listSteps(int column);
    void expand(int column, int from);
    void addArcs(int column, int from, State state);
    void addArc(int column, int from, Shape shape, State next);

    std::vector<KeyTable> states_;
    int stateCount_ = 0;
    std::pmr::vector<std::pmr::vector<Arc>> arcs_;
    std::pmr::vector<std::pmr::vector<Step>> steps_;
};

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

    /// A seam square, as one of its two strips sees it.
    struct Seam {
        int number;
        /// If not, it is paid.
        bool pays;
    };

    /// The patch must outlive them.
    Strips(const Patch& patch, int colour, int width, SearchContext& context);

    const Patch& patch() const { return patch_; }
    const StripAutomaton& automaton() const { return automaton_; }
    int colour() const { return colour_; }
    int count() const { return count_; }
    int width() const { return automaton_.width(); }
    int firstColumn(int strip) const { return strip * (width() - 1); }
    Square inPatch(int strip, Square local) const {
        return {local.row, firstColumn(strip) + local.column};
    }

    /// The strip's state before a row when no strand crosses there.
    int blank(int strip, int row) const {
        return StripAutomaton::blank(firstColumn(strip) + row + colour_);
    }

    /// Those that a square allows. The last strip may overhang the patch.
    ShapeSet shapesOn(Square square) const;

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
    /// Unset for a square that the strip has to itself.
    std::optional<Seam> seamOn(int strip, Square local) const {
        if (local.column == 0 && strip > 0) {
            return Seam{seam(strip, local.row), true};
        }
        if (local.column == width() - 1 && strip < count_ - 1) {
            return Seam{seam(strip + 1, local.row), false};
        }
        return std::nullopt;
    }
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
