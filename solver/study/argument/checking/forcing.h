#pragma once

#include "solver/study/argument/checking/routes.h"

#include <set>

namespace caracole::argument {

/// The moves that a route of just one length cannot do without.
class Forcing {
public:
    /// The colours are those of a claim that holds, or there are none.
    Forcing(const Area& area, int length, const Colouring& colours);

    const Area& area() const { return area_; }
    /// The squares that it must visit, and those among them on which it must end.
    const Squares& required() const { return required_; }
    const Squares& ends() const { return ends_; }
    /// Whether its colour keeps a required square from being an end.
    bool isPassedByColour(Square square) const;
    const Squares& forcedFrom(Square square) const;
    /// The moves from a square that are forced or could still be made.
    Squares options(Square square) const;

    /// Whether the move's first square has no other way to get the moves that it needs.
    bool isForced(Move move) const;
    void add(Move move);
    bool shows(Forced::Snag snag, const Squares& squares) const;
    /// The moves that could still cross the border of some squares, each as a loop would run it.
    std::vector<Move> gatesOf(const Squares& squares) const;

private:
    int needs(Square square) const;
    int room(Square square) const;
    /// How many of these share a place with the move. A turning route has one place for a move
    /// along the row, and one for a move along the column.
    int rivalsOf(Move move, const Squares& others) const;
    bool isChain(const Squares& squares) const;
    bool isOneWay(const Squares& squares) const;

    const Area& area_;
    const RouteRules& rules_;
    int length_;
    Squares required_;
    SquareMap<bool> isRequired_;
    SquareMap<bool> isScarce_;
    Squares ends_;
    std::map<Square, Squares> forced_;
};

bool holds(const Forced& claim, Forcing forcing);

} // namespace caracole::argument
