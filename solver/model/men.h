#pragma once

#include "solver/model/board.h"
#include "solver/model/message.h"
#include "solver/model/piece.h"

#include <array>
#include <cassert>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace caracole {

enum class Side { White, Black, Neutral };

constexpr Side opponentOf(Side side) {
    return side == Side::White ? Side::Black : Side::White;
}

enum class Artwork { Knight, King, Rook, Bishop, Queen, Pawn, Wall, Star };

/// Something that a brush paints, as people see it. No rule may depend on its artwork.
struct Figure {
    /// What a cell holds for it, and how a file spells it. It has no other meaning.
    char symbol = 0;
    Message name;
    /// A neutral man shows its symbol. A mark is white or black.
    Side side = Side::White;
    Artwork artwork = Artwork::Knight;
    /// Painting it again moves it.
    bool isSingle = false;
};

/// The part that a man plays in the rules.
enum class Role {
    Mover,
    Prey,     ///< it stands still, and ends a slider's move until it is taken
    Obstacle, ///< it stands still, and nothing may land on it
};

/// One kind of man. A board may have many of each.
struct Man : Figure {
    Role role = Role::Mover;
    Rays rays{};
    /// What kind of piece people take it for: "Knight".
    Message pieceName{};

    /// The same man, moving as this piece does and looking like it.
    Man as(Piece piece) const;
    Piece piece() const { return rays.piece(); }
    /// Whether the two are the same in all but their names.
    bool operator==(const Man& other) const;
};

/// The table that gives a board's cells their meaning. It never changes, and is cheap to copy.
class Men {
public:
    Men() = default;
    explicit Men(std::vector<Man> rows);

    std::span<const Man> rows() const { return table_ ? table_->rows : std::span<const Man>(); }

    /// Null for an empty square or a hole.
    const Man* find(char cell) const {
        return table_ ? table_->bySymbol[static_cast<unsigned char>(cell)] : nullptr;
    }
    const Man& operator[](char cell) const {
        assert(find(cell) != nullptr);
        return *table_->bySymbol[static_cast<unsigned char>(cell)];
    }
    bool is(char cell, Role role) const {
        return find(cell) != nullptr && find(cell)->role == role;
    }

    /// In the table's order, for `Board::find` and `Board::count`.
    std::string symbols() const;
    std::string symbols(Role role) const;
    std::string symbols(Side side) const;

    /// Every table has one.
    const Man& firstMover() const;
    /// Whether all the movers move as the first does.
    bool moveAlike() const;

    /// The man that makes every move: the only mover, if it is single. Otherwise null.
    const Man* walker() const { return table_ ? table_->walker : nullptr; }
    std::optional<Square> walkerOn(const Board& board) const;

    bool operator==(const Men& other) const;

private:
    struct Table {
        std::vector<Man> rows;
        std::array<const Man*, 256> bySymbol{};
        const Man* walker = nullptr;
    };

    std::shared_ptr<const Table> table_;
};

} // namespace caracole
