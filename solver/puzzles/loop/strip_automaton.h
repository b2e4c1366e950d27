#pragma once

#include "solver/engines/key_table.h"
#include "solver/puzzles/loop/frontier.h"
#include "solver/puzzles/loop/patch.h"

#include <array>
#include <cstdint>
#include <memory_resource>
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

} // namespace caracole::loop
