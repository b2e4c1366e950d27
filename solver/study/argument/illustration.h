#pragma once

#include "solver/model/board.h"

#include <optional>
#include <string>
#include <vector>

namespace caracole {

/// What one step of an explanation draws over the board, or over the graph of its moves.
struct Illustration {
    /// How many tints and inks there are. Their numbers wrap round.
    static constexpr int colours = 4;

    /// Squares of one tint. Each shows the label, so that nothing rests on the colour alone.
    struct Patch {
        std::vector<Square> squares;
        int tint = 0;
        std::string label{};
    };
    struct Line {
        enum class Style { Arrows, Plain, Faint };
        std::vector<Square> squares;
        int ink = 0;
        Style style = Style::Arrows;
    };
    /// It stands midway between the two squares, which may be the same.
    struct Tag {
        Square one;
        Square other;
        std::string text;
        int ink = 0;
    };
    /// The corners of the part that matters.
    struct CloseUp {
        Square topLeft;
        Square bottomRight;
    };

    std::vector<Patch> patches{};
    std::vector<Line> lines{};
    std::vector<Square> rings{};
    std::vector<Square> crosses{};
    std::vector<Tag> tags{};
    /// In place of the puzzle's own board.
    std::optional<Board> position{};
    std::optional<CloseUp> closeUp{};
    /// The step's words speak of the lines, but do not spell them out.
    bool needsItsLines = false;
    /// The best solution is drawn too, as a whole.
    bool showsSolution = false;

    bool isBlank() const {
        return patches.empty() && lines.empty() && rings.empty() && crosses.empty() && !position &&
               !showsSolution;
    }
};

} // namespace caracole
