#pragma once

#include "solver/model/puzzle.h"

#include <optional>
#include <string>

/// Which kinds of men a puzzle has, and which of them are worth a brush.
namespace caracole {

/// Whether it has a brush even while the board has no such man.
bool isStapleMan(const Puzzle& puzzle, const Man& man);
/// As `PuzzleType::enlist`, but a man that the puzzle has under this letter keeps it.
std::optional<char> enlist(Puzzle& puzzle, const Definition& man);

/// The letter for a man of another puzzle, who keeps his side and his piece. The roster gains one
/// if need be. Unset if the puzzle has no place for him.
std::optional<char> symbolFor(Puzzle& puzzle, const Man& man);
/// Whether a mirrored man takes the other colour, as he does where the two change places.
bool mirrorsColour(const Puzzle& puzzle, const Man& man);

/// Drops the definitions that an edit left without a man, so that a puzzle needs format 2 no longer
/// than it must. Those that had none before it stay.
void dropUnusedMen(const Puzzle& before, Puzzle& after);

/// The brush that numbers squares. No man and no mark has a digit for its symbol.
constexpr char clueBrush = '1';
/// The brush that mends holes, and leaves all else as it is.
constexpr char squareBrush = '0';

/// What to offer brushes for.
struct Palette {
    /// In the order of their buttons, with the hole, the square and the eraser.
    std::string brushes;
    /// The same in the order of their keys, with any that are not on offer but keep their key. The
    /// square's key is always 0.
    std::string keyed;
    /// The type's lettered men, which share the brush of the first.
    std::string lettered;

    friend bool operator==(const Palette&, const Palette&) = default;
};

/// `picked` is offered even while it is not in use.
Palette paletteOf(const Puzzle& puzzle, std::optional<char> picked = {});

} // namespace caracole
