#include "solver/puzzles/swap/negotiation/traffic.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

constexpr Toll leastClashToll = 2;

std::vector<Offset> leapsThatFit(const Task& task) {
    std::vector<Offset> leaps = task.piece().steps();
    std::erase_if(leaps, [&](Offset leap) {
        return std::abs(leap.rows) >= task.board().rows() ||
               std::abs(leap.columns) >= task.board().columns();
    });
    return leaps;
}

int strideFor(const Task& task) {
    int widestLeap = 0;
    for (const Offset leap : leapsThatFit(task)) {
        widestLeap = std::max(widestLeap, leap.columns);
    }
    return task.board().columns() + widestLeap;
}

} // namespace

Grid::Grid(const Task& task)
    : nodes_(sizeFor(task), MoveGraph::noNode, task.memory()), cells_(task.memory()) {
    const int stride = strideFor(task);
    for (int node = 0; node < task.graph().size(); ++node) {
        const Square square = task.graph().square(node);
        cells_.push_back(square.row * stride + square.column);
        nodes_[cells_.back()] = node;
    }
    for (const Offset leap : leapsThatFit(task)) {
        leaps_.push_back(leap.rows * stride + leap.columns);
        margin_ = std::max(margin_, leaps_.back());
    }
}

std::int64_t Grid::sizeFor(const Task& task) {
    constexpr int cellsPerVector = 8;
    const std::int64_t cells = std::int64_t{task.board().rows()} * strideFor(task);
    return (cells + cellsPerVector - 1) / cellsPerVector * cellsPerVector;
}

Traffic::Traffic(const Task& task, const Grid& grid, int beats)
    : task_(task), grid_(grid), beats_(beats) {
    const int slots = beats * grid.size();
    const auto filled = [&](Toll toll) {
        return std::pmr::vector<Toll>(slots, toll, task.memory());
    };
    for (int count = task.mustStaySafe() ? 2 : 1; count > 0; --count) {
        layers_.push_back({filled(0), filled(leastClashToll), filled(0), filled(0)});
        Layer& layer = layers_.back();
        for (int cell = 0; cell < grid.size(); ++cell) {
            if (grid.nodeOf(cell) != MoveGraph::noNode) {
                continue;
            }
            for (int beat = 0; beat < beats; ++beat) {
                layer.baseTolls[slotOf(beat, cell)] = prohibitive;
                layer.updateToll(slotOf(beat, cell));
            }
        }
        task.context().poll(slots / 32);
    }
}

void Traffic::Layer::updateToll(int slot) {
    tolls[slot] = static_cast<Toll>(
        std::min<int>(prohibitive, baseTolls[slot] + claims[slot] * clashTolls[slot]));
}

template <typename Visit> void Traffic::forEachHeld(const Itinerary& itinerary, Visit visit) const {
    task_.context().poll(beats_ / 16);
    for (int beat = 0; beat < beats_; ++beat) {
        visit(beat, itinerary[beat]);
        if (itinerary[beat + 1] != itinerary[beat]) {
            visit(beat, itinerary[beat + 1]);
        }
    }
}

void Traffic::claim(int kind, const Itinerary& itinerary, int change) {
    const auto claimIn = [change](Layer& layer, int slot) {
        layer.claims[slot] = static_cast<std::int16_t>(layer.claims[slot] + change);
        layer.updateToll(slot);
    };
    forEachHeld(itinerary,
                [&](int beat, int cell) { claimIn(layers_[layerOf(kind)], slotOf(beat, cell)); });
    if (task_.mustStaySafe()) {
        Layer& enemies = layers_[1 - kind];
        task_.context().poll(beats_ / 2);
        forEachHeld(itinerary, [&](int beat, int cell) {
            claimIn(enemies, slotOf(beat, cell));
            for (const int attacked : task_.graph().neighbours(grid_.nodeOf(cell))) {
                claimIn(enemies, slotOf(beat, grid_.cellOf(attacked)));
            }
        });
    }
}

bool Traffic::hasClash(int kind, const Itinerary& itinerary) const {
    bool hasAny = false;
    forEachHeld(itinerary, [&](int beat, int cell) { hasAny |= isContested(kind, beat, cell); });
    return hasAny;
}

void Traffic::penalise(int kind, const Itinerary& itinerary) {
    // With high tolls for clashes, a piece could no longer push another aside.
    constexpr int clashRise = 6;
    constexpr int highestClashToll = 40;
    constexpr int highestBaseToll = 4 * tollPerMove;
    Layer& layer = layers_[layerOf(kind)];
    const auto raise = [](Toll& toll, int rise, int highest) {
        toll = static_cast<Toll>(std::min(toll + rise, highest));
    };
    forEachHeld(itinerary, [&](int beat, int cell) {
        if (isContested(kind, beat, cell)) {
            const int slot = slotOf(beat, cell);
            raise(layer.clashTolls[slot], clashRise, highestClashToll);
            raise(layer.baseTolls[slot], 1, highestBaseToll);
            layer.updateToll(slot);
        }
    });
}

void Traffic::relent(int percent) {
    const int kept = percent * 256 / 100; // so that the loops below shift, and need not divide
    for (Layer& layer : layers_) {
        const int slots = static_cast<int>(layer.tolls.size());
        for (Toll& toll : layer.clashTolls) {
            toll = static_cast<Toll>(leastClashToll + ((toll - leastClashToll) * kept >> 8));
        }
        for (Toll& toll : layer.baseTolls) {
            toll = toll == prohibitive ? toll : static_cast<Toll>(toll * kept >> 8);
        }
        for (int slot = 0; slot < slots; ++slot) {
            layer.updateToll(slot);
        }
        task_.context().poll(slots / 24);
    }
}

} // namespace caracole::swapping
