#pragma once

#include "solver/model/message.h"
#include "solver/model/square.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caracole {

/// How a piece moves.
class Piece {
public:
    enum class Kind { Leaper, King, Rook, Bishop, Queen };

    /// The knight.
    Piece() = default;
    /// Any piece but a leaper.
    explicit Piece(Kind kind) : kind_(kind), leap_{0, 0} {}
    static Piece leaper(int oneWay, int otherWay);

    /// Reads a value of the `piece` key, in any case.
    static std::optional<Piece> parse(std::string_view name);
    /// Every piece that has a name of its own, the knight first.
    static std::vector<Piece> named();

    Kind kind() const { return kind_; }
    bool slides() const { return kind_ != Kind::Leaper && kind_ != Kind::King; }
    /// A leaper's shorter and longer distance.
    Offset leap() const { return leap_; }
    /// Whether every move lands on the other colour.
    bool changesColour() const;

    /// Each distinct move, or for a slider each direction, in a fixed order.
    std::vector<Offset> steps() const;

    /// The value of the `piece` key.
    std::string name() const;
    /// The name for people, as a heading.
    Message label() const;

    friend bool operator==(const Piece&, const Piece&) = default;

private:
    Kind kind_ = Kind::Leaper;
    Offset leap_{1, 2};
};

/// Where a piece reaches: the one statement of that for the rules, the maps and the graph.
class Rays {
public:
    /// Of a man that stands still.
    Rays() = default;
    explicit Rays(Piece piece) : piece_(piece), steps_(piece.steps()), slides_(piece.slides()) {}

    Piece piece() const { return piece_; }
    const std::vector<Offset>& steps() const { return steps_; }
    bool slides() const { return slides_; }

    /// Calls `visit` with each square along each ray, on the board or off it. A slider goes on
    /// along its ray for as long as `visit` returns true.
    template <typename Visit> void walk(Square from, Visit visit) const {
        for (const Offset step : steps_) {
            for (Square to = from + step; visit(to) && slides_; to = to + step) {
            }
        }
    }

    /// The step of the ray that leads from one square to the other on an empty board, if one does.
    std::optional<Offset> stepTowards(Square from, Square to) const;

    friend bool operator==(const Rays&, const Rays&) = default;

private:
    Piece piece_;
    std::vector<Offset> steps_;
    bool slides_ = false;
};

} // namespace caracole
