#pragma once

#include "solver/model/message.h"
#include "solver/model/puzzle.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace caracole {

enum class TextFormat { PuzzleFile, JudgeInput, Fen, MoveList };

struct Conversion {
    /// Empty if it is refused.
    std::string text{};
    /// What the text lacks or changes, each said once.
    std::vector<Message> losses{};
    /// Why there can be no such text.
    std::optional<Message> refusal{};
};

/// Judge input and FEN can hold several puzzles; the other formats hold one.
Conversion convert(std::span<const Puzzle> puzzles, TextFormat format);

} // namespace caracole
