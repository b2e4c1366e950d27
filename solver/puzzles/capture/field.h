#pragma once

#include "solver/engines/mailbox.h"
#include "solver/puzzles/capture/rules.h"
#include "solver/search/context.h"

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

namespace caracole::capture {

/// A position as the searches see it. Its cells are those of a `Mailbox`. Its stops are the pawns,
/// numbered from 0, then the start, then the finish.
class Field {
public:
    static constexpr int noPawn = -1;

    Field(const SearchStart& position, SearchContext& context);

    const SearchStart& position() const { return *position_; }
    const Piece& piece() const { return piece_; }

    int cellCount() const { return static_cast<int>(contents_.size()); }
    Square square(int cell) const { return mailbox_.square(cell); }
    bool isOpen(int cell) const { return contents_[cell] != closedCell; }
    /// For an open cell: the number of its pawn, or `noPawn`.
    int pawnAt(int cell) const { return contents_[cell]; }
    /// What each move, or each step of a slider, adds to a cell.
    std::span<const int> steps() const { return steps_; }

    int pawnCount() const { return pawnCount_; }
    int start() const { return pawnCount_; }
    /// The same stop as the start, for a closed route that begins here. A slider's keeps them
    /// apart, since its direction matters.
    int finish() const { return finish_; }
    int stopCount() const { return finish_ + 1; }
    /// Whether the finish has a cell. An open route finishes wherever it takes the last pawn.
    bool isClosed() const { return rules_.closed; }
    int cellOf(int stop) const { return stops_[stop]; }
    Square squareOf(int stop) const { return square(cellOf(stop)); }
    /// To the searches a star or any black man is a pawn, but not to people.
    const Man& manOn(Square square) const { return rules_.men[position_->board.at(square)]; }

    /// The length of a whole solution that goes on from here for so many moves.
    int total(int moves) const { return position_->length + moves; }

private:
    static constexpr std::int16_t closedCell = -2;

    const SearchStart* position_;
    Rules rules_;
    Piece piece_;
    Mailbox mailbox_;
    int pawnCount_ = 0;
    int finish_ = 0;
    std::pmr::vector<std::int16_t> contents_;
    std::vector<int> steps_;
    std::vector<int> stops_;
};

} // namespace caracole::capture
