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

} // namespace caracole
