#pragma once

#include "solver/model/message.h"
#include "solver/model/square.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace caracole {

/// How a piece moves.
class Piece {
public:
    /// A compound's parts stand in this order.
    enum class Kind { Queen, Rook, Bishop, King, Leaper, Pawn, Compound };

    static constexpr int mostParts = 16;

    /// The knight.
    Piece() = default;
    /// Any piece but a leaper or a compound.
    explicit Piece(Kind kind) : kind_(kind), leap_{0, 0} {}
    static Piece leaper(int oneWay, int otherWay);

    /// The piece that moves as any one of these, of which there is at least one and none a pawn.
    /// Their order and repeats make no difference.
    static Piece joined(const std::vector<Piece>& pieces);
    /// Reads what `name` gives, in any case.
    static std::optional<Piece> parse(std::string_view name);
    /// Every piece that has a name of its own, the knight first, but for the pawn.
    static std::vector<Piece> named();

    Kind kind() const { return kind_; }
    /// A compound's parts, or else the piece itself.
    std::span<const Piece> parts() const { return parts_.empty() ? std::span(this, 1) : parts_; }
    /// Whether any part does.
    bool slides() const;
    /// Whether all its moves are leaps, or all are slides. A pawn's are neither.
    bool isUniform() const;
    /// A leaper's shorter and longer distance.
    Offset leap() const { return leap_; }
    /// The most rows or columns that one of its `steps` spans.
    int reach() const;
    /// Whether every move lands on the other colour.
    bool changesColour() const;

    /// Each distinct move, or for a slider each direction, in a fixed order. A pawn has White's.
    std::vector<Offset> steps() const;

    /// The value of the `piece` key.
    std::string name() const;
    /// The name for people, as a heading.
    Message label() const;

    friend bool operator==(const Piece&, const Piece&) = default;

private:
    Kind kind_ = Kind::Leaper;
    Offset leap_{1, 2};
    std::vector<Piece> parts_;
};

/// One leap, or one direction of a slide.
struct Ray {
    Offset step;
    bool slides = false;

    friend auto operator<=>(const Ray&, const Ray&) = default;
};

/// Where a piece reaches: the one statement of that for the rules, the maps and the graph.
class Rays {
public:
    /// Of a man that neither moves nor attacks.
    Rays() = default;
    /// Only a pawn has a forward, which for White is up the board.
    explicit Rays(Piece piece, bool facesDown = false);

    const Piece& piece() const { return piece_; }
    /// No two have the same step.
    const std::vector<Ray>& all() const { return rays_; }
    /// Whether any of them does.
    bool slides() const { return slides_; }

    /// Calls `visit` with each square along each ray, on the board or off it. A slide goes on for
    /// as long as `visit` returns true. A square comes twice if a leap and a slide both lead there.
    template <typename Visit> void walk(Square from, Visit visit) const {
        for (const auto [step, goesOn] : rays_) {
            for (Square to = from + step; visit(to) && goesOn; to = to + step) {
            }
        }
    }

    /// The step of the ray that leads from one square to the other on an empty board, if one does.
    /// A leap comes before a slide, since nothing blocks it.
    std::optional<Offset> stepTowards(Square from, Square to) const;

    friend bool operator==(const Rays&, const Rays&) = default;

private:
    Piece piece_;
    std::vector<Ray> rays_;
    bool slides_ = false;
};

} // namespace caracole
