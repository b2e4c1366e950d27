#pragma once

#include "solver/format/input_error.h"
#include "solver/model/piece.h"
#include "solver/model/puzzle.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caracole {

/// The letter of a puzzle file that a symbol of a loose grid stands for.
struct Meaning {
    /// Empty for a blank cell.
    std::string symbol;
    char letter = 0;

    friend bool operator==(const Meaning&, const Meaning&) = default;
};

using Legend = std::vector<Meaning>;

/// Reads "0=W,1=B,2=.", where "blank" names the blank cell. Throws `InputError`.
Legend parseLegend(std::string_view text);
std::string legendText(const Legend& legend);

/// Where letters and glyphs are read as the chessmen that they are. Elsewhere they are fitted to a
/// type's usual men, or mean what their puzzle file says.
enum class Chessmen { Nowhere, InFen, Everywhere };

/// What the user has said about text that does not describe itself.
struct Hints {
    /// The `id` of a puzzle type, or empty.
    std::string type{};
    Legend legend{};
    Chessmen chessmen = Chessmen::Nowhere;
    /// The puzzle that a bare list of moves belongs to.
    const Puzzle* openPuzzle = nullptr;
    /// Gives the likeliest reading together with its doubt, for a user who will look at it.
    bool allowsDoubt = false;
    /// The piece that a grid of step numbers or clues is for.
    std::optional<Piece> piece{};

    bool explainsBlanks() const { return std::ranges::count(legend, "", &Meaning::symbol) > 0; }
};

} // namespace caracole
