#pragma once

#include "solver/model/board.h"
#include "solver/model/message.h"
#include "solver/model/piece.h"

#include <array>
#include <cassert>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace caracole {

enum class Side { White, Black, Neutral };

constexpr Side opponentOf(Side side) {
    return side == Side::White ? Side::Black : Side::White;
}

enum class Artwork { Knight, King, Rook, Bishop, Queen, Pawn, Wall, Star, Flag };

/// Something that a brush paints, as people see it. No rule may depend on its artwork.
struct Figure {
    /// What a cell holds for it, and how a file spells it. It has no other meaning.
    char symbol = 0;
    Message name;
    /// A neutral man shows its symbol. A star or a mark is white or black.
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
    /// Where it moves, and what it attacks even if it stands still.
    Rays rays{};
    /// What kind of piece people take it for: "Knight".
    Message pieceName{};

    /// The same man, moving as this piece does and looking like it.
    Man as(const Piece& piece) const;
    const Piece& piece() const { return rays.piece(); }
    /// Whether it attacks and can be attacked. Blockers and stars do neither.
    bool fights() const { return !rays.all().empty(); }
    /// A star is collected like prey, but shields nothing from an attack.
    bool isStar() const { return role == Role::Prey && !fights(); }
    bool is(Piece::Kind kind) const { return fights() && piece().kind() == kind; }
    /// The subject of a sentence: "The bishop on e5".
    Message on(std::string square) const;
    /// Whether the two are the same in all but their names.
    bool operator==(const Man& other) const;
};

/// What a letter stands for, as a puzzle states it. The part that it plays is up to the type.
struct Definition {
    char symbol = 0;
    Side side = Side::White;
    Piece piece{};

    /// With its name and its artwork.
    Man inRole(Role role) const;

    friend bool operator==(const Definition&, const Definition&) = default;
};

/// The twelve letters of FEN, White's first.
const std::vector<Definition>& chessmen();

/// A letter that a file defines wrongly, or twice. It is a problem of the puzzle, and its lines are
/// kept as they were written until its men are gone.
struct UnclearLetter {
    char symbol = 0;
    std::string lines;
    Message why;

    /// What shows on its squares.
    Man standIn() const;
    bool operator==(const UnclearLetter& other) const { return lines == other.lines; }
};

/// How a puzzle's men differ from the usual ones of its type.
struct Roster {
    /// Every kind needs a letter of its own.
    static constexpr int mostKinds = 52;

    /// The letters of FEN replace the type's own meaning of them.
    bool isChess = false;
    /// These replace any other meaning. No two have the same letter.
    std::vector<Definition> defined{};
    std::vector<UnclearLetter> unclear{};

    bool isEmpty() const { return !isChess && defined.empty() && unclear.empty(); }
    /// Whether it gives the letter a meaning, clear or not.
    bool redefines(char symbol) const;

    friend bool operator==(const Roster&, const Roster&) = default;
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
    /// Every letter that a board may hold: those, an empty square and a hole.
    std::string letters() const { return std::string{letter::empty, letter::hole} + symbols(); }
    std::string symbols(Role role) const;
    std::string symbols(Side side) const;

    template <typename Test> std::string symbolsWhere(Test test) const {
        std::string found;
        for (const Man& man : rows()) {
            if (std::invoke(test, man)) {
                found += man.symbol;
            }
        }
        return found;
    }

    /// The kinds that stand on a board, in the table's order.
    std::vector<const Man*> on(const Board& board) const;
    /// The walker, or else the first mover of the table. Without any, its first man.
    const Man& firstMover() const;

    /// The man that makes every move, or null. Unless it is named, it is the only mover, if that
    /// is single.
    const Man* walker() const { return walker_; }
    std::optional<Square> walkerOn(const Board& board) const;
    std::vector<Square> blackKingsOn(const Board& board) const;
    Men withWalker(const Man* walker) const;

    bool operator==(const Men& other) const;

private:
    struct Table {
        std::vector<Man> rows;
        std::array<const Man*, 256> bySymbol{};
    };

    std::shared_ptr<const Table> table_;
    const Man* walker_ = nullptr;
};

} // namespace caracole
