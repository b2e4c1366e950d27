#pragma once

#include "solver/puzzles/swap/task.h"

#include <cstdint>

namespace caracole::swapping {

/// The board's squares as *cells*, row after row, with enough dead cells between the rows that a
/// leap is the same difference of cells everywhere.
class Grid {
public:
    explicit Grid(const Task& task);

    static std::int64_t sizeFor(const Task& task);

    int size() const { return static_cast<int>(nodes_.size()); }
    int cellOf(int node) const { return cells_[node]; }
    /// `MoveGraph::noNode` for a dead cell or a hole.
    int nodeOf(int cell) const { return nodes_[cell]; }
    std::span<const int> leaps() const { return leaps_; }
    /// A leap from a square lands at most so far before the first cell or after the last.
    int margin() const { return margin_; }

private:
    std::pmr::vector<int> nodes_;
    std::pmr::vector<int> cells_;
    std::vector<int> leaps_;
    int margin_ = 0;
};

/// A piece's cell at each tick of the clock. Beat n lasts from tick n to tick n + 1.
using Itinerary = std::pmr::vector<int>;

/// Sixteen bits, so that a vector instruction handles many cells.
using Toll = std::int16_t;
constexpr Toll tollPerMove = 64;
/// The toll of a hole. Twice this and a move still fit.
constexpr Toll prohibitive = 16'000;

/// Who holds which cell in which beat, and what one more piece would have to pay there.
///
/// A piece that moves holds both its squares for the beat. So if no two pieces clash, the moves of
/// a beat are legal in any order. Under `safe` a piece also claims the cells that it attacks, but
/// only against the other colour.
class Traffic {
public:
    Traffic(const Task& task, const Grid& grid, int beats);

    int beats() const { return beats_; }
    std::span<const Toll> tolls(int kind, int beat) const {
        return std::span(layers_[layerOf(kind)].tolls).subspan(slotOf(beat, 0), grid_.size());
    }

    void add(int kind, const Itinerary& itinerary) { claim(kind, itinerary, 1); }
    void remove(int kind, const Itinerary& itinerary) { claim(kind, itinerary, -1); }

    // These are about an itinerary that has been added.

    bool isContested(int kind, int beat, int cell) const {
        return layers_[layerOf(kind)].claims[slotOf(beat, cell)] > 1;
    }
    bool hasClash(int kind, const Itinerary& itinerary) const;
    /// Makes its clashes dearer.
    void penalise(int kind, const Itinerary& itinerary);

    /// Keeps only this part of all penalties.
    void relent(int percent);

private:
    /// What the pieces of one kind face, for each beat and cell.
    struct Layer {
        std::pmr::vector<std::int16_t> claims;
        /// The toll for each claim, and the toll that even a lone piece pays.
        std::pmr::vector<Toll> clashTolls;
        std::pmr::vector<Toll> baseTolls;
        std::pmr::vector<Toll> tolls;

        void updateToll(int slot);
    };

    int layerOf(int kind) const { return task_.mustStaySafe() ? kind : 0; }
    int slotOf(int beat, int cell) const { return beat * grid_.size() + cell; }
    template <typename Visit> void forEachHeld(const Itinerary& itinerary, Visit visit) const;
    void claim(int kind, const Itinerary& itinerary, int change);

    const Task& task_;
    const Grid& grid_;
    int beats_;
    std::vector<Layer> layers_;
};

} // namespace caracole::swapping
