#pragma once

#include "solver/puzzles/puzzle_type.h"

#include <string_view>
#include <vector>

namespace caracole {

/// Every puzzle type, in the order that menus show them.
const std::vector<const PuzzleType*>& puzzleTypes();

/// Adds a type for as long as this lives. No other thread may be at work when it comes or goes.
class ExtraType {
public:
    explicit ExtraType(const PuzzleType& type);
    ~ExtraType();
    ExtraType(const ExtraType&) = delete;
    ExtraType& operator=(const ExtraType&) = delete;
};

/// "capture, swap, loop, tour, solitaire".
std::string typeIds();

/// Null if there is no such type.
const PuzzleType* findType(std::string_view id);

/// Throws `std::invalid_argument` if the puzzle names no known type.
const PuzzleType& typeOf(const Puzzle& puzzle);

inline Traits traitsOf(const Puzzle& puzzle) {
    return typeOf(puzzle).traits(puzzle);
}

inline Men menOf(const Puzzle& puzzle) {
    return typeOf(puzzle).men(puzzle);
}

/// The puzzle's board before a solution's first move: a route's walker is on its first square.
Board boardBefore(const Puzzle& puzzle, const Solution& solution);

} // namespace caracole
