#pragma once

#include "solver/format/diagram.h"
#include "solver/model/message.h"
#include "solver/model/puzzle.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace caracole {

enum class TextFormat {
    PuzzleFile,
    JudgeInput,
    Fen,
    Pgn,
    MoveList,
    GroupedMoves,
    StepGrid,
    Diagram
};

struct Conversion {
    /// Empty if it is refused.
    std::string text{};
    /// What the text lacks or changes, each said once.
    std::vector<Message> losses{};
    /// Why there can be no such text.
    std::optional<Message> refusal{};
};

/// A list of moves is for one puzzle. The other formats can hold several.
Conversion convert(std::span<const Puzzle> puzzles, TextFormat format,
                   std::string_view bookTitle = {}, const Wording& wording = &Message::english);

} // namespace caracole
